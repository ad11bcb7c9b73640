#include <iostream>

#include "app/commands.hpp"
#include "app/model_settings.hpp"
#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "model/qwen_ocr.hpp"
#include "model/trial.hpp"
#include "report/markup.hpp"
#include "vision/test_card.hpp"
#include "vision/weights.hpp"

namespace tapwright {
namespace {

/// Returns whether it is well.
bool report(const std::string& check, const Result<std::string>& finding, const Settings& settings) {
  const std::string detail = collapse_spaces(finding ? *finding : finding.error().message);
  if (settings.json) {
    std::cout << to_text({{"check", check}, {"state", finding ? "ok" : "broken"}, {"detail", detail}}) << '\n';
  } else {
    std::cout << printable(std::format("{} {}: {}\n", finding ? "✓" : "✗", check, detail));
  }
  std::cout.flush();
  return finding.has_value();
}

Result<std::string> download(const std::string& url) {
  const auto response = fetch({.url = url, .timeout = std::chrono::minutes(20), .follows_redirects = true});
  if (!response) return error(response.error().kind, "{} {}", without_credentials(url), response.error().message);
  if (response->status != 200)
    return error(ErrorKind::missing, "{} answered {}", without_credentials(url), response->status);
  return response->body;
}

Result<std::string> obtain(const Weights& weights, const std::string& mirror, const Path& folder) {
  if (load_weights(folder, weights.entry)) return "is there already";
  const std::string source = mirror.empty() ? weights.url : mirror + (mirror.ends_with('/') ? "" : "/") + weights.file;
  TW_LET(bytes, source.contains("://") ? download(source) : read_file(source, 512 * megabyte));
  if (sha256(bytes) != weights.sha256)
    return error(ErrorKind::missing, "{} has the wrong SHA-256, so it was not kept", without_credentials(source));
  TW_TRY(make_folder(folder));
  TW_TRY(write_file(folder / weights.file, bytes));
  return "is now in " + folder.string();
}

}  // namespace

Result<ExitStatus> verify_weights_command(const Settings& settings) {
  TW_LET(listed, listed_weights(default_weights_folder()));
  bool is_well = true;
  for (const Weights& weights : listed) {
    const auto checked = load_weights(default_weights_folder(), weights.entry).transform([](const auto&) {
      return std::string("its SHA-256 is right");
    });
    is_well = report(weights.file, checked, settings) && is_well;
  }
  return is_well ? ExitStatus::passed : ExitStatus::failed;
}

Result<ExitStatus> fetch_weights_command(const std::string& mirror, const Settings& settings) {
  TW_LET(listed, listed_weights(default_weights_folder()));
  bool is_well = true;
  for (const Weights& weights : listed)
    is_well = report(weights.file, obtain(weights, mirror, default_weights_folder()), settings) && is_well;
  return is_well ? ExitStatus::passed : ExitStatus::failed;
}

Result<ExitStatus> test_model_command(const Settings& settings) {
  SystemClock clock;
  TW_LET(book, Phrasebook::load());
  ModelSettings own = settings.model;
  own.no_go.clear();
  TW_LET(tier, make_model_tier(own, clock));
  if (!tier)
    return error(ErrorKind::input,
                 "no model is set up: set TAPWRIGHT_MODEL_URL and TAPWRIGHT_MODEL, or `model` in tapwright.yaml");
  const Endpoint& endpoint = tier->client.endpoint();
  const auto reached =
      tier->client.ask({.role = "test",
                        .instructions = "Answer in one word.",
                        .prompt = "Are you there?",
                        .schema = R"({"type": "object", "properties": {}, "additionalProperties": false})"});
  const auto where = reached.transform([&](const Completion&) {
    return trim(std::format("{} answers at {}", endpoint.name, without_credentials(endpoint.url)));
  });
  if (!report("endpoint", where, settings)) return ExitStatus::failed;
  bool is_well = report("marks", try_marks(*tier, book), settings);
  is_well = report("coordinates", try_coordinates(*tier), settings) && is_well;
  if (QwenOcr ocr(tier->client, own.ocr); !own.ocr.empty())
    is_well = report("OCR", read_test_card(ocr), settings) && is_well;
  return is_well ? ExitStatus::passed : ExitStatus::failed;
}

}  // namespace tapwright

#include <iostream>

#include "app/commands.hpp"
#include "app/model_settings.hpp"
#include "app/viewer.hpp"
#include "base/json.hpp"
#include "engine/query.hpp"
#include "engine/veil.hpp"
#include "locate/search.hpp"
#include "report/markup.hpp"
#include "vision/marks.hpp"

namespace tapwright {
namespace {

/// What the model picks, or else the local answer with the reason why that stands.
Answer ask_model(const std::string& query, Answer local, ModelTier& model, const Veil& veil, const Scene& scene) {
  model.client.renew_budget();
  const auto spot = Advisor(model, scene.book, veil).pick(query, Sight(scene.screen), {});
  if (!spot || !*spot) {
    local.reason += "; " + (spot ? "the model found none either" : spot.error().message);
    return local;
  }
  const auto [element, point] = **spot;
  if (element == no_node)
    return {Candidate{.box = Box{point.x, point.y, point.x, point.y}.grown(12)}, query, "the model gave this place"};
  if (!scene.screen[element].visible()) return local;
  return {Candidate{element, scene.screen[element].seen}, query,
          "the model picked " + describe(scene.screen[element], scene.screen)};
}

}  // namespace

Result<ExitStatus> locate_command(const Picture& picture, const std::vector<std::string>& queries,
                                  const Settings& settings) {
  TW_LET(book, Phrasebook::load(settings.phrasebooks));
  SystemClock clock;
  TW_LET(model, make_model_tier(settings.model, clock));
  TW_LET(secrets, model ? settings.declared_secrets() : Secrets());
  Viewer viewer(settings, model.get());
  TW_LET(screen, viewer.view(picture.image, picture.tree));
  const Vocabulary vocabulary;
  std::vector<NumberedBox> marks;
  for (int number = 1; const std::string& query : queries) {
    const Scene scene{screen, book, vocabulary};
    const Answer local = answer_query(query, scene);
    const bool needs_model = model && !local.found && !local.is_absent;
    const auto [found, understood, reason, is_absent] =
        needs_model ? ask_model(query, local, *model, veil_of(secrets, viewer.vision().text), scene) : local;
    const Box box = found ? intersection(found->box, screen.bounds()) : Box();
    if (found) marks.push_back({number, box});
    ++number;
    if (settings.json) {
      std::cout << to_text({{"query", query},
                            {"box", found ? Json(box) : Json()},
                            {"understood", understood},
                            {"reason", reason},
                            {"decided_by", needs_model ? "model" : "local"}})
                << '\n';
    } else {
      std::cout << printable(std::format("{} {}  {}\n", found ? "✓" : "?", query, reason));
    }
  }
  if (!picture.marks.empty()) TW_TRY(viewer.write_marked(screen, marks, picture.marks));
  return ExitStatus::passed;
}

}  // namespace tapwright

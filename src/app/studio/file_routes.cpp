// Opening, saving and removing the project's cases, plans and other texts.
#include "app/exports.hpp"
#include "app/studio/documents.hpp"
#include "app/studio/routes.hpp"
#include "base/text.hpp"
#include "jobs/relay/mapping.hpp"
#include "jobs/run/plan_draft.hpp"
#include "jobs/run/script_match.hpp"

namespace tapwright::studio {
namespace {

namespace fs = std::filesystem;

CaseDraft case_in(const Json& json) {
  return {string_at(json, "title"), string_at(json, "priority"), string_at(json, "body"), string_at(json, "title_key"),
          string_at(json, "priority_key")};
}

class Files {
 public:
  Files(const Project& project, Library& library) : project_(project), library_(library) {}

  Result<Json> open_case(const Json& request) const {
    TW_LET(document, path_in(request).and_then(read_document));
    TW_LET(draft, library_.with_book(
                      [&](const Phrasebook& book) { return Result<CaseDraft>(CaseDraft::of(document.text, book)); }));
    return Json{{"version", document.version},
                {"draft",
                 {{"title", draft.title},
                  {"priority", draft.priority},
                  {"body", draft.body},
                  {"title_key", draft.title_key},
                  {"priority_key", draft.priority_key}}}};
  }

  Result<Json> save_case(const Json& request) const {
    const CaseDraft draft = case_in(member(request, "draft"));
    TW_LET(path, path_or_new(request, Path("cases") / as_file_name(draft.title), ".txt"));
    return save(path, {draft.text(), string_at(request, "version")});
  }

  Result<Json> open_plan(const Json& request) const {
    TW_LET(path, path_in(request));
    TW_LET(document, read_document(path));
    TW_LET(draft, PlanDraft::of(document.text, project_.name_of(path)));
    for (std::string& entry : draft.cases) entry = from_root(entry, path);
    return Json{{"version", document.version},
                {"draft", {{"name", draft.name}, {"cases", draft.cases}, {"retries", draft.retries}}}};
  }

  Result<Json> save_plan(const Json& request) const {
    const Json& given = member(request, "draft");
    PlanDraft draft{collapse_spaces(string_at(given, "name")), strings_at(given, "cases"),
                    trim(string_at(given, "retries"))};
    TW_LET(path, path_or_new(request, as_file_name(draft.name.empty() ? "plan" : draft.name), ".plan.yaml"));
    TW_LET(document, read_document(path));
    if (document.version != string_at(request, "version")) return conflict();
    TW_LET(earlier, PlanDraft::of(document.text, project_.name_of(path)));
    for (std::string& entry : draft.cases) {
      const auto spelt =
          std::ranges::find(earlier.cases, entry, [&](const std::string& one) { return from_root(one, path); });
      entry = spelt != earlier.cases.end() ? *spelt
                                           : (project_.root() / entry).lexically_relative(path.parent_path()).string();
    }
    TW_LET(text, draft.written_into(document.text, project_.name_of(path)));
    return save(path, {text, document.version});
  }

  Result<Json> open_text(const Json& request) const {
    TW_LET(path, path_in(request));
    TW_LET(document, read_document(path));
    return Json{{"version", document.version},
                {"draft", document.text},
                {"problem", document.version.empty() ? "" : problem_of(path, string_at(request, "kind"))}};
  }

  Result<Json> save_text(const Json& request) const {
    TW_LET(path, path_in(request));
    TW_LET(saved, save(path, {string_at(request, "draft"), string_at(request, "version")}));
    saved["problem"] = problem_of(path, string_at(request, "kind"));
    return std::move(saved);
  }

  Result<Json> remove(const Json& request) const {
    TW_LET(path, path_in(request));
    TW_LET(is_gone, remove_document(path, string_at(request, "version")));
    return is_gone ? Json::object() : conflict();
  }

  Result<Json> download(const Json& request) const {
    TW_LET(path, project_.resolve(string_at(request, "path")));
    TW_LET(settings, project_.settings(DeviceChoice::in(request)));
    return library_.with_book([&](const Phrasebook& book) -> Result<Json> {
      TW_LET(cases, load_cases(project_.name_of(path), book));
      TW_LET(script, project_.resolve(script_path_of(cases.front())));
      TW_LET(recordings, recordings_at(project_.name_of(path), book));
      const std::string format = string_at(request, "format");
      TW_LET(file, format == "script" ? read_document(script).transform(
                                            [&](const Document& own) { return Exported{script.filename(), own.text}; })
                                      : recordings.front().exported_to(format, settings.device, book));
      return Json{{"name", file.file_name}, {"text", file.text}, {"gaps", file.gaps}};
    });
  }

  Result<Json> try_rules(const Json& request) const {
    TW_LET(path, path_in(request));
    std::error_code ignored;
    TW_LET(rules, relay::RuleBook::load(fs::exists(path, ignored) ? project_.name_of(path) : ""));
    return library_.with_book([&](const Phrasebook& book) -> Result<Json> {
      const relay::Values none;
      const relay::Instruction read = relay::Mapper{rules, book, none}.read(string_at(request, "prompt"));
      return Json{{"type", name_of(read.type)}, {"reason", read.reason}, {"instruction", read.text()}};
    });
  }

 private:
  static Json conflict() { return {{"conflict", true}}; }

  Result<Path> path_in(const Json& request) const {
    TW_LET(path, project_.resolve(string_at(request, "path")));
    const std::string extension = fold(path.extension().string());
    if (extension == ".txt" || extension == ".yaml" || extension == ".yml") return std::move(path);
    return error(ErrorKind::input, "the studio edits only .txt and .yaml files, and {} is neither",
                 in_quotes(string_at(request, "path")));
  }

  Result<Path> path_or_new(const Json& request, const Path& stem, const std::string& suffix) const {
    if (!string_at(request, "path").empty()) return path_in(request);
    for (int count = 1;; ++count) {
      TW_LET(path, project_.resolve(stem.string() + (count == 1 ? "" : std::format("-{}", count)) + suffix));
      if (std::error_code ignored; !fs::exists(path, ignored)) return std::move(path);
    }
  }

  std::string from_root(const std::string& entry, const Path& plan) const {
    return (plan.parent_path() / replace_all(trim(entry), "\\", "/"))
        .lexically_normal()
        .lexically_relative(project_.root())
        .string();
  }

  Result<Json> save(const Path& path, const Document& edited) const {
    TW_LET(version, write_document(path, edited));
    return version ? Json{{"path", project_.name_of(path)}, {"version", *version}} : conflict();
  }

  /// What a run would say against the file.
  std::string problem_of(const Path& path, const std::string& kind) const {
    const Path name = project_.name_of(path);
    const Status checked =
        kind == "rules" ? status_of(relay::RuleBook::load(name)) : library_.with_book([&](const Phrasebook& book) {
          return kind == "plan" ? status_of(load_plan(name, book)) : Status();
        });
    return checked ? "" : checked.error().message;
  }

  const Project& project_;
  Library& library_;
};

}  // namespace

void add_file_routes(Routes& routes, const Project& project, Library& library) {
  for (const auto& [path, method] : {std::pair("case/open", &Files::open_case),
                                     {"case/save", &Files::save_case},
                                     {"plan/open", &Files::open_plan},
                                     {"plan/save", &Files::save_plan},
                                     {"text/open", &Files::open_text},
                                     {"text/save", &Files::save_text},
                                     {"file/remove", &Files::remove},
                                     {"case/download", &Files::download},
                                     {"rules/try", &Files::try_rules}})
    routes[path] = std::bind_front(method, Files(project, library));
  routes["case/read"] = [&](const Json& request) {
    return library.read(case_in(member(request, "draft")), string_at(request, "path"));
  };
}

}  // namespace tapwright::studio

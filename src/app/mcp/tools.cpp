#include "app/mcp/tools.hpp"

#include <algorithm>

#include "app/child_run.hpp"
#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "jobs/live/dictation.hpp"
#include "language/case_draft.hpp"
#include "screen/element_json.hpp"

namespace tapwright::mcp {
namespace {

/// A model gains nothing from more.
constexpr int widest_picture = 1280;

/// Anything but a pass is an error, so that no client takes it for a success.
Json reply_with(const Json& data) {
  return {{"content", Json::array({{{"type", "text"}, {"text", to_text(data)}}})},
          {"structuredContent", data},
          {"isError", data.contains("verdict") && data["verdict"] != "pass"}};
}

Json reply_for(const live::Tried& tried) {
  const Json step = to_json(tried.record);
  Json data{{"verdict", step["verdict"]}, {"step", tried.words}};
  for (const char* key : {"reason", "nearest", "advice", "unread", "incidents", "decided_by", "ms"}) {
    if (const Json& value = member(step, key); value.is_string() ? !string_at(step, key).empty() : !value.empty())
      data[key] = value;
  }
  for (const PartRecord& part : tried.record.parts) {
    if (!part.understood.empty())
      data["clauses"].push_back({{"understood", part.understood}, {"evidence", part.evidence}});
  }
  return reply_with(data);
}

std::string case_with(const std::string& title, const std::vector<std::string>& steps) {
  CaseDraft draft{.title = title};
  for (int number = 0; const std::string& step : steps) draft.body += std::format("{}. {}\n", ++number, step);
  return draft.text();
}

Result<std::string> one_line(const std::string& words) {
  if (trim(words).find_first_of("\r\n") != std::string::npos)
    return error(ErrorKind::input, "give one step at a time, on one line");
  return trim(words);
}

/// Whether another run starts where this one did, so that the same steps lead to the same page.
bool starts_afresh(const NamedDevice& device) { return takes_sessions(device) || !device.options.app.empty(); }

}  // namespace

Result<Json> Tools::call(const std::string& tool, const Json& arguments) {
  if (tool == "connect") return connect(arguments);
  if (tool == "run") return run(arguments);
  if (tool == "save") return save(arguments);
  TW_TRY(be_connected());
  if (tool == "see") return see(arguments);
  if (tool == "do") return act(arguments);
  if (tool == "audit") return audit(arguments);
  live::Session& session = live_->session();
  if (tool == "fill")
    return session.perform(flag_at(arguments, "submit") ? "Fill in the form and submit" : "Fill in the form")
        .transform(reply_for);
  TW_LET(claim, one_line(string_at(arguments, "claim")));
  return session.check(claim).transform(reply_for);
}

Status Tools::be_connected() {
  if (live_) return {};
  if (earlier_steps_)
    return error(ErrorKind::input,
                 "the device was handed to a run; `save` the steps if you want them, and `connect` again");
  TW_LET(settings, project_.settings());
  if (settings.devices.empty()) return error(ErrorKind::input, "no device is connected; call `connect` first");
  return status_of(connect(Json::object()));
}

void Tools::let_go() {
  earlier_steps_ = live_->session().steps();
  live_.reset();
}

Result<Json> Tools::connect(const Json& arguments) {
  const DeviceChoice choice = DeviceChoice::in(arguments);
  TW_LET(settings, project_.settings(choice));
  if (live_ && !settings.devices.empty() && contend(live_->named(), settings.devices.front())) let_go();
  TW_LET(opened, LiveDevice::open(std::move(settings), project_, values_));
  live_ = std::move(opened);
  choice_ = {{choice.on.empty() ? live_->named().name : choice.on.front()}, choice.viewport, choice.app};
  seen_.reset();
  earlier_steps_.reset();
  return reply_with({{"on", live_->named().name}, {"device", live_->device().description()}});
}

Result<Json> Tools::see(const Json& arguments) {
  TW_LET(screen, live_->session().look());
  seen_ = screen;
  const std::vector<NumberedBox> marks = marks_for(*screen);
  const Secrets& secrets = live_->session().secrets();
  Json elements = Json::array();
  for (const NumberedBox& mark : marks) {
    Json element = to_json((*screen)[mark.number]);
    for (const char* key : {"source", "parent"}) element.erase(key);
    for (const char* key : {"text", "label", "name", "hint", "value"}) {
      if (element.contains(key)) element[key] = secrets.masked(string_at(element, key));
    }
    elements.push_back(std::move(element));
  }
  const Size size = screen->frame().size();
  Json reply = reply_with({{"size", Point{size.width, size.height}},
                           {"foreground", secrets.masked(screen->system_ui().foreground)},
                           {"elements", std::move(elements)}});
  const Image frame = member(arguments, "picture") == false ? Image() : live_->session().picture_of(*screen);
  if (frame.empty()) return reply;
  const Image picture = draw_marks(frame, marks).shrunk_to(widest_picture);
  reply["content"].push_back(
      {{"type", "image"}, {"mimeType", "image/jpeg"}, {"data", to_base64(picture.encode(ImageFormat::jpeg))}});
  return reply;
}

Result<Json> Tools::act(const Json& arguments) {
  TW_LET(step, one_line(string_at(arguments, "step")));
  const int id = integer_at(arguments, "element", no_node);
  const bool has_text = member(arguments, "text").is_string();
  if (step.empty() == (id == no_node) || (has_text && !step.empty()))
    return error(ErrorKind::input, "give either `step`, or `element` with or without `text`");
  if (!step.empty()) return live_->session().perform(step).transform(reply_for);
  if (!seen_ || id < 0 || id >= std::ssize(seen_->elements()))
    return error(ErrorKind::input, "there is no element {}; `see` gives the numbers", id);
  const live::Gesture gesture = !has_text                           ? live::Gesture::tap
                                : (*seen_)[id].role == Role::select ? live::Gesture::choose
                                                                    : live::Gesture::type;
  TW_LET(words, live::dictate({gesture, id, string_at(arguments, "text")}, "en", *seen_, live_->book()));
  return live_->session().perform(words).transform(reply_for);
}

Result<Json> Tools::delegate(const std::string& command, const DeviceChoice& choice, std::vector<std::string> options,
                             const std::vector<std::string>& paths) {
  TW_LET(settings, project_.settings(choice));
  const auto is_held = [&](const NamedDevice& one) { return live_ && contend(one, live_->named()); };
  if (std::ranges::any_of(settings.devices, is_held)) let_go();
  options.append_range(project_.options(choice));
  TW_LET(child, ChildRun::start(command, options, paths, values_.all()));
  for (SystemClock clock; !child->state().status; clock.sleep(Duration(30))) TW_TRY(check_interrupt());
  const ChildRun::State state = child->state();
  Json results = Json::array();
  for (const std::string& line : child->take_results()) results.push_back(parse_json(line));
  if (results.empty()) return error(ErrorKind::device, "{}", state.problem);
  const Verdict verdict = state.verdict().value_or(Verdict::undecided);
  return Json{{"verdict", name_of(verdict)}, {"problem", state.problem}, {"results", std::move(results)}};
}

Result<Json> Tools::audit(const Json& arguments) {
  std::vector<std::string> options{std::format("--depth={}", integer_at(arguments, "depth"))};
  for (const std::string& hazard : strings_at(arguments, "allow")) options.push_back("--allow=" + hazard);
  TW_LET(scratch, TemporaryFolder::make("mcp"));
  const std::vector<std::string> steps = live_->session().steps();
  const bool loses_page = !steps.empty() && starts_afresh(live_->named());
  if (loses_page && !member(arguments, "replay").is_boolean())
    return error(ErrorKind::input,
                 "an audit starts the app afresh, several times; say with `replay` whether the steps so far may be "
                 "done again each time");
  if (loses_page && flag_at(arguments, "replay")) {
    TW_TRY(write_file(scratch.path() / "steps.txt", case_with("", steps)));
    options.push_back("--setup=" + (scratch.path() / "steps.txt").string());
  }
  TW_LET(done, delegate("audit", choice_, options, {}));
  Json result = done["results"].front();
  for (const char* key : {"views", "controls"}) result.erase(key);
  return reply_with(result);
}

Result<Json> Tools::run(const Json& arguments) {
  TW_LET(path, project_.resolve(string_at(arguments, "case")));
  const DeviceChoice own = DeviceChoice::in(arguments);
  std::vector<std::string> options;
  if (flag_at(arguments, "fresh")) options.emplace_back("--fresh");
  TW_LET(done, delegate("run", own.on.empty() ? choice_ : own, options, {project_.name_of(path)}));
  for (Json& result : done["results"]) {
    Json& steps = result["steps"];
    steps.erase(std::ranges::remove(steps, "pass", [](const Json& step) { return string_at(step, "verdict"); }).begin(),
                steps.end());
  }
  return reply_with(done);
}

Result<Json> Tools::save(const Json& arguments) {
  const std::vector<std::string> steps =
      live_ ? live_->session().steps() : earlier_steps_.value_or(std::vector<std::string>());
  if (steps.empty()) return error(ErrorKind::input, "no step has passed since the device was connected");
  TW_LET(path, project_.resolve(string_at(arguments, "path")));
  const std::string name = project_.name_of(path);
  if (path.extension() != ".txt") return error(ErrorKind::input, "a case's file ends in .txt, and {} does not", name);
  if (std::error_code ignored; std::filesystem::exists(path, ignored) && !flag_at(arguments, "overwrite"))
    return error(ErrorKind::input, "{} exists; give another path, or `overwrite`", name);
  const std::string text = case_with(string_at(arguments, "title"), steps);
  TW_TRY(make_folder(path.parent_path()).and_then([&] { return write_file(path, text); }));
  Json saved{{"path", name}, {"text", text}, {"variables", Json::array()}};
  for (const auto& [variable, value] : values_.all()) {
    if (text.contains("${" + variable + "}")) saved["variables"].push_back(variable);
  }
  if (live_ && live_->session().failed_actions() > 0)
    saved["warning"] =
        "Steps that acted and did not pass are left out, so `run` the case to see that it stands by itself.";
  return reply_with(saved);
}

}  // namespace tapwright::mcp

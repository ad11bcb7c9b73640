#include "device/web/tab.hpp"

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "device/web/tree_json.hpp"
#include "resources/page_script.hpp"

namespace tapwright::web {
namespace {

constexpr std::string_view page_api = "window[Symbol.for('tapwright')]";
constexpr std::size_t most_incidents = 50;

std::string user_agent(std::string_view browser_version, bool touch) {
  return std::format("Mozilla/5.0 ({}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/{} {}Safari/537.36",
                     touch ? "Linux; Android 10; K" : "X11; Linux x86_64",
                     browser_version.substr(browser_version.find('/') + 1), touch ? "Mobile " : "");
}

std::string describe_exception(const Json& details) {
  const Json& thrown = member(details, "exception");
  std::string text = string_at(thrown, "description");
  if (text.empty()) text = string_at(details, "text") + " " + string_at(thrown, "value");
  return trim(text.substr(0, 2000));
}

}  // namespace

Tab::Tab(Browser& browser, Clock& clock, std::string session, std::string target, const Viewport& viewport)
    : browser_(browser), clock_(clock), session_(std::move(session)), target_(std::move(target)) {
  for (const char* method : {"Page.enable", "Runtime.enable", "Network.enable", "Inspector.enable"}) {
    browser_.post(session_, method, Json::object());
  }
  set_viewport(viewport);
  browser_.post(session_, "Emulation.setTouchEmulationEnabled", {{"enabled", viewport.touch}});
  browser_.post(session_, "Emulation.setUserAgentOverride",
                {{"userAgent", user_agent(browser_.version(), viewport.touch)}});
  browser_.post(session_, "Emulation.setFocusEmulationEnabled", {{"enabled", true}});
  browser_.post(session_, "Page.setInterceptFileChooserDialog", {{"enabled", true}});
  browser_.post(session_, "Runtime.addBinding", {{"name", "tapwrightSend"}});
  browser_.post(session_, "Page.addScriptToEvaluateOnNewDocument",
                {{"source", resources::page_script}, {"runImmediately", true}});
  browser_.post(session_, "Runtime.runIfWaitingForDebugger", Json::object());
}

void Tab::set_viewport(const Viewport& viewport) {
  viewport_ = viewport;
  const auto [width, height] = viewport.size;
  const Json orientation{{"type", width > height ? "landscapePrimary" : "portraitPrimary"},
                         {"angle", viewport.touch && width > height ? 90 : 0}};
  browser_.post(session_, "Emulation.setDeviceMetricsOverride",
                {{"width", width},
                 {"height", height},
                 {"screenWidth", width},
                 {"screenHeight", height},
                 {"deviceScaleFactor", viewport.scale},
                 {"mobile", viewport.touch},
                 {"screenOrientation", orientation}});
}

void Tab::set_pace(int pace) {
  pace_ = pace;
  browser_.post(session_, pace > 1 ? "Animation.enable" : "Animation.disable", Json::object());
  browser_.post(session_, "Animation.setPlaybackRate", {{"playbackRate", pace}});
}

void Tab::handle_event(const std::string& method, const Json& params) {
  const std::string_view name = std::string_view(method).substr(method.find('.') + 1);
  if (method.starts_with("Page.")) handle_page_event(name, params);
  if (method.starts_with("Runtime.")) handle_runtime_event(name, params);
  if (method.starts_with("Network.")) handle_network_event(name, params);
  if (method == Browser::frozen_event) {
    incidents_.push_back(
        {Incident::Kind::not_responding,
         std::format("a script of the page ran for {} s, and was ended", integer_at(params, "ms") / 1000)});
  }
  if (method == "Inspector.targetCrashed") {
    crashed_ = true;
    incidents_.push_back({Incident::Kind::crash, "the page crashed"});
  }
}

void Tab::handle_page_event(std::string_view name, const Json& params) {
  const std::string frame = string_at(params, "frameId");
  if (name == "frameAttached") {
    frames_[frame].parent = string_at(params, "parentFrameId");
  } else if (name == "frameDetached") {
    frames_.erase(frame);
  } else if (name == "frameStartedLoading" && frame == target_) {
    navigating_ = true;
  } else if ((name == "frameStoppedLoading" || name == "navigatedWithinDocument") && frame == target_) {
    navigating_ = false;
    if (name == "frameStoppedLoading") parsing_ = false;
    if (params.contains("url")) url_ = string_at(params, "url");
  } else if (const Json& navigated = member(params, "frame");
             name == "frameNavigated" && string_at(navigated, "id") == target_) {
    url_ = string_at(navigated, navigated.contains("unreachableUrl") ? "unreachableUrl" : "url");
    ++documents_;
    navigating_ = false;
    parsing_ = true;
    native_ui_.reset();
    traffic_.forget_all_but(string_at(navigated, "loaderId"));
  } else if (name == "fileChooserOpened" || name == "downloadWillBegin") {
    incidents_.push_back({Incident::Kind::offscreen,
                          name == "fileChooserOpened" ? "the page asked for a file" : "the page started a download"});
  } else if (name == "domContentEventFired") {
    parsing_ = false;
  } else if (name == "javascriptDialogOpening" && string_at(params, "type") == "beforeunload") {
    browser_.post(session_, "Page.handleJavaScriptDialog", {{"accept", true}});  // the step asked to leave
  } else if (name == "javascriptDialogOpening") {
    native_ui_ = NativeUi{to_text({{"kind", string_at(params, "type")},
                                   {"message", string_at(params, "message")},
                                   {"initial", string_at(params, "defaultPrompt")}})};
  }
}

void Tab::handle_runtime_event(std::string_view name, const Json& params) {
  if (name == "executionContextCreated") {
    const Json& context = member(params, "context");
    const Json& owner = member(context, "auxData");
    if (flag_at(owner, "isDefault")) frames_[string_at(owner, "frameId")].context = integer_at(context, "id");
  } else if (name == "executionContextDestroyed" || name == "executionContextsCleared") {
    for (auto& [id, frame] : frames_) {
      if (name == "executionContextsCleared" || frame.context == integer_at(params, "executionContextId")) {
        frame.context.reset();
      }
    }
  } else if (name == "exceptionThrown" && incidents_.size() < most_incidents) {
    incidents_.push_back({Incident::Kind::uncaught_error, describe_exception(member(params, "exceptionDetails"))});
  } else if (name == "bindingCalled") {
    const std::string payload = string_at(params, "payload");
    const std::string kind = string_at(parse_json(payload), "kind");
    if (kind == "select") native_ui_ = NativeUi{payload, integer_at(params, "executionContextId")};
    if (kind == "answer") answer_ = payload;
  }
}

void Tab::handle_network_event(std::string_view name, const Json& params) {
  const std::string id = string_at(params, "requestId");
  if (name == "requestWillBeSent") {
    traffic_.started(id, string_at(member(params, "request"), "url"), string_at(params, "type"), clock_.now());
  } else if (name == "loadingFinished" || name == "loadingFailed") {
    traffic_.finished(id);
  } else if (name == "webSocketFrameSent") {
    traffic_.sent_message();
  } else if (name == "responseReceived") {
    const Json& response = member(params, "response");
    if (string_at(params, "type") == "Document" && string_at(params, "frameId") == target_) {
      status_ = integer_at(response, "status");
    }
    // A body that nobody reads never finishes, and neither does a stream.
    const bool unread = integer_at(response, "status") == 204 || string_at(response, "mimeType") == "text/event-stream";
    if (unread) traffic_.finished(id);
  }
}

Result<Json> Tab::call(std::string_view method, Json params) {
  TW_LET(result, browser_.call(session_, method, std::move(params), [this] { return is_stopped(); }));
  if (crashed_) return error(ErrorKind::device, "the page crashed");
  return std::move(result);
}

Result<Json> Tab::evaluate_in(const std::string& script, std::optional<int> context) {
  // The browser holds a script back until a pending navigation has an answer, however long that takes.
  if (is_stopped() || navigating_) return Json();
  Json params{{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}};
  if (context) params["contextId"] = *context;
  TW_LET(result, browser_.call(session_, "Runtime.evaluate", std::move(params),
                               [this] { return is_stopped() || navigating_; }));
  if (result.contains("exceptionDetails")) {
    const std::string thrown = describe_exception(result["exceptionDetails"]);
    return error(ErrorKind::device, "the page could not be read: {}", thrown.substr(0, thrown.find('\n')));
  }
  return member(member(result, "result"), "value");
}

Result<Json> Tab::evaluate(const std::string& script) { return evaluate_in(script, std::nullopt); }

Result<Json> Tab::ask(std::string_view call, std::optional<int> context) {
  return evaluate_in(std::format("{}?.{}", page_api, call), context);
}

Result<std::optional<Image>> Tab::capture() {
  if (navigating_ || is_stopped()) return std::nullopt;
  // A capture that a navigation overtakes is never answered.
  const auto overtaken = [this, documents = documents_] {
    return is_stopped() || navigating_ || documents_ != documents;
  };
  TW_LET(shot,
         browser_.call(session_, "Page.captureScreenshot", {{"format", "png"}, {"optimizeForSpeed", true}}, overtaken));
  // A page that holds still is photographed again and again.
  std::string data = string_at(shot, "data");
  const bool is_same = !data.empty() && data == last_capture_.first;
  const Result<Image> image = is_same ? last_capture_.second : from_base64(data).and_then(Image::decode);
  if (image) last_capture_ = {std::move(data), *image};
  // The browser changes its scale for a capture and then puts back what it found, so two that overlap leave it changed.
  if (std::exchange(capture_abandoned_, !image) && image) {
    set_viewport(viewport_);
    return std::nullopt;
  }
  return image ? std::optional(*image) : std::nullopt;
}

Status Tab::adopt(const std::string& id, int parent_context) {
  TW_LET(owner, call("DOM.getFrameOwner", {{"frameId", id}}));
  TW_LET(element, call("DOM.resolveNode", {{"backendNodeId", integer_at(owner, "backendNodeId")},
                                           {"executionContextId", parent_context}}));
  TW_LET(named, call("Runtime.callFunctionOn",
                     {{"objectId", string_at(member(element, "object"), "objectId")},
                      {"functionDeclaration", std::format("function(id) {{ {}?.adoptFrame(this, id) }}", page_api)},
                      {"arguments", Json::array({{{"value", id}}})}}));
  if (!named.contains("refused") && frames_.contains(id)) frames_[id].adopted_in = parent_context;
  return {};
}

Result<std::optional<std::string>> Tab::read_frame(const std::string& id) {
  // A copy, since events change the frames during every call.
  const std::map<std::string, Frame> frames = frames_;
  if (!frames.contains(id) || !frames.at(id).context) return std::nullopt;
  const int context = *frames.at(id).context;
  Json children = Json::object();
  for (const auto& [child, frame] : frames) {
    if (frame.parent != id) continue;
    if (frame.adopted_in != context) TW_TRY(adopt(child, context));
    // A frame that cannot be read is left to its pixels.
    if (const auto nodes = read_frame(child); nodes && *nodes) {
      if (Json parsed = parse_json(**nodes); parsed.is_array()) children[child] = std::move(parsed);
    }
  }
  TW_LET(nodes, ask(std::format("read({})", to_text(children)), context));
  return nodes.is_string() ? std::optional(nodes.get<std::string>()) : std::nullopt;
}

Result<std::optional<Tree>> Tab::read_tree() {
  TW_LET(nodes, read_frame(target_));
  if (!nodes) return std::nullopt;
  return parse_tree(*nodes);
}

Result<Activity> Tab::activity() {
  Activity activity{.known = true};
  for (const auto& [id, frame] : std::map(frames_)) {
    if (!frame.context) continue;
    TW_LET(own, ask(std::format("activity({})", pace_), frame.context));
    activity.rewrites += integer_at(own, "rewrites");
    const Json& wait = member(own, "nextChangeIn");
    if (!wait.is_number()) continue;
    const Duration next(wait.get<Duration::rep>());
    activity.next_change = std::min(activity.next_change.value_or(next), next);
  }
  if (crashed_) return error(ErrorKind::device, "the page crashed");
  activity.loading = navigating_ || parsing_ || traffic_.is_loading(clock_.now());
  activity.messages_sent = traffic_.messages_sent();
  return activity;
}

Status Tab::answer(const Json& answer) {
  const std::optional<NativeUi> asked = std::exchange(native_ui_, std::nullopt);
  if (!asked) return {};
  note_input();
  const bool accept = flag_at(answer, "accept");
  if (!asked->select_context) {
    TW_TRY(call("Page.handleJavaScriptDialog", {{"accept", accept}, {"promptText", string_at(answer, "text")}}));
  } else if (accept) {
    TW_TRY(ask(std::format("choose({})", integer_at(answer, "index")), asked->select_context));
  }
  return {};
}

}  // namespace tapwright::web

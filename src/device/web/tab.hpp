#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json_fwd.hpp"
#include "device/device.hpp"
#include "device/web/browser.hpp"
#include "device/web/traffic.hpp"
#include "device/web/viewport.hpp"

namespace tapwright::web {

/// A dialog or list of options that the browser would draw outside the page.
struct NativeUi {
  /// What the stand-in page (web/src/standin) is asked to show, as JSON.
  std::string request;
  /// The frame of a `<select>`. Without one it is a dialog, which stops the page until it is answered.
  std::optional<int> select_context;
};

/// One page in the browser, with its frames.
class Tab {
 public:
  /// Sets the page up before its first script runs, then lets it go on.
  Tab(Browser& browser, Clock& clock, std::string session, std::string target, const Viewport& viewport);

  const std::string& session() const { return session_; }
  const std::string& target() const { return target_; }
  const std::string& url() const { return url_; }
  /// The HTTP status of the document that it shows, or 0.
  int status() const { return status_; }
  bool is_gone() const { return gone_; }
  const std::optional<NativeUi>& native_ui() const { return native_ui_; }

  void handle_event(const std::string& method, const Json& params);
  void mark_gone() {
    gone_ = true;
    last_capture_ = {};
  }
  void set_viewport(const Viewport& viewport);
  /// Plays animations at so many times their speed.
  void set_pace(int pace);
  void note_input() { traffic_.note_input(clock_.now()); }

  /// As `Browser::call`, giving up if a dialog stops the page or the page goes away.
  Result<Json> call(std::string_view method, Json params);
  /// The value of a script run in the top frame; null if the page is between documents or stopped.
  Result<Json> evaluate(const std::string& script);
  /// The value of a call such as `zoom()` to the page script.
  Result<Json> ask(std::string_view call, std::optional<int> context = {});

  /// Nothing while the page is between documents or stopped.
  Result<std::optional<Image>> capture();
  Result<std::optional<Tree>> read_tree();
  Result<Activity> activity();

  /// Gives the page what was answered in the stand-in.
  Status answer(const Json& answer);
  /// What the page's script last sent as `{"kind": "answer"}`, as JSON.
  std::optional<std::string> take_answer() { return std::exchange(answer_, std::nullopt); }
  std::vector<Incident> take_incidents() { return std::exchange(incidents_, {}); }

 private:
  struct Frame {
    std::string parent;
    std::optional<int> context;
    /// The parent's context in which the element that holds this frame has been named.
    std::optional<int> adopted_in;
  };

  void handle_page_event(std::string_view name, const Json& params);
  void handle_runtime_event(std::string_view name, const Json& params);
  void handle_network_event(std::string_view name, const Json& params);
  Result<Json> evaluate_in(const std::string& script, std::optional<int> context);
  Result<std::optional<std::string>> read_frame(const std::string& id);
  Status adopt(const std::string& id, int parent_context);
  bool is_stopped() const { return gone_ || crashed_ || (native_ui_ && !native_ui_->select_context); }

  Browser& browser_;
  Clock& clock_;
  std::string session_;
  /// Also the id of its top frame.
  std::string target_;
  std::string url_;
  int status_ = 0;
  int documents_ = 0;
  Viewport viewport_;
  int pace_ = 1;
  /// As the browser sent it, and decoded.
  std::pair<std::string, Image> last_capture_;
  bool capture_abandoned_ = false;
  bool navigating_ = false;
  bool parsing_ = false;
  bool gone_ = false;
  bool crashed_ = false;
  std::map<std::string, Frame> frames_;
  Traffic traffic_;
  std::optional<NativeUi> native_ui_;
  std::optional<std::string> answer_;
  std::vector<Incident> incidents_;
};

}  // namespace tapwright::web

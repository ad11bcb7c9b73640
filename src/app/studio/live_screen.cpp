#include "app/studio/live_screen.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "jobs/live/dictation.hpp"
#include "locate/icons.hpp"

namespace tapwright::studio {
namespace {

Json json_for(const live::Tried& tried) {
  Json json = to_json(tried.record);
  json["words"] = tried.words;
  if (!tried.picture.empty())
    json["picture"] = "data:image/jpeg;base64," + to_base64(tried.picture.encode(ImageFormat::jpeg));
  return json;
}

/// What has to be asked before a click on it can be recorded; null if nothing.
Json question_for(const Element& element) {
  if (!element.enabled) return nullptr;
  if (element.role == Role::select && !element.choices.empty())
    return {{"asks", "choose"}, {"box", element.seen}, {"choices", element.choices}};
  if (element.role != Role::field || element.read_only) return nullptr;
  return {{"asks", "type"},
          {"box", element.seen},
          {"password", element.password},
          {"value", element.password || element.value_may_be_hint ? "" : element.value}};
}

live::Session& session_for(const Json& request, LiveDevice& device) {
  std::map<std::string, std::string> row;
  for (const auto& [name, value] : member(request, "row").items()) row[name] = string_at(request["row"], name);
  device.session().work_on(std::move(row), strings_at(request, "variables"));
  return device.session();
}

}  // namespace

template <class Use>
auto LiveScreen::with_device(const Use& use) -> decltype(use(std::declval<LiveDevice&>())) {
  const std::scoped_lock lock(in_use_);
  if (!device_) return error(ErrorKind::input, "no device is connected");
  const Cancellable cancellable([&] {
    const std::scoped_lock inner(mutex_);
    stop_ = {};
    return stop_.get_token();
  }());
  return use(*device_);
}

void LiveScreen::replace(std::unique_ptr<LiveDevice> device) {
  device_ = std::move(device);
  const std::scoped_lock lock(mutex_);
  named_ = device_ ? std::optional(device_->named()) : std::nullopt;
  description_ = device_ ? device_->device().description() : "";
  picture_.clear();
}

Result<Json> LiveScreen::connect(const Settings& settings, DeviceChoice choice) {
  stop();
  const std::scoped_lock lock(in_use_);
  replace(nullptr);
  {
    const std::scoped_lock inner(mutex_);
    choice_ = std::move(choice);
  }
  TW_LET(device, LiveDevice::open(settings, project_, values_));
  replace(std::move(device));
  return about();
}

DeviceChoice LiveScreen::choice() const {
  const std::scoped_lock lock(mutex_);
  return choice_;
}

void LiveScreen::disconnect() {
  stop();
  const std::scoped_lock lock(in_use_);
  replace(nullptr);
}

void LiveScreen::make_way_for(std::span<const NamedDevice> devices) {
  const bool is_in_the_way = std::ranges::any_of(devices, [&](const NamedDevice& one) {
    const std::scoped_lock lock(mutex_);
    return named_ && contend(one, *named_);
  });
  if (is_in_the_way) disconnect();
}

Json LiveScreen::about() const {
  const std::scoped_lock lock(mutex_);
  return named_ ? Json{{"on", named_->name}, {"device", description_}} : Json();
}

void LiveScreen::stop() {
  const std::scoped_lock lock(mutex_);
  stop_.request_stop();
}

Result<LocalServer::Reply> LiveScreen::picture() {
  if (const std::unique_lock free(in_use_, std::try_to_lock); free && device_) {
    TW_LET(frame, device_->device().capture());
    const std::scoped_lock lock(mutex_);
    picture_ = frame.encode(ImageFormat::jpeg);
  }
  const std::scoped_lock lock(mutex_);
  if (!named_) return error(ErrorKind::input, "no device is connected");
  return LocalServer::Reply{picture_, "image/jpeg", picture_.empty() ? 204 : 200};
}

Result<Json> LiveScreen::perform(const Json& request) {
  return with_device([&](LiveDevice& device) {
    return session_for(request, device).perform(string_at(request, "words")).transform(json_for);
  });
}

Result<Json> LiveScreen::aim(const Json& request) {
  return with_device([&](LiveDevice& device) {
    return session_for(request, device).aim(string_at(request, "words")).transform([](const std::vector<Box>& boxes) {
      return Json{{"boxes", boxes}};
    });
  });
}

Result<Json> LiveScreen::record(const Json& request) {
  return with_device([&](LiveDevice& device) -> Result<Json> {
    const auto gesture = from_name<live::Gesture>(string_at(request, "gesture"));
    if (!gesture) return error(ErrorKind::input, "that is not a gesture");
    TW_LET(screen, device.session().look());
    const int element =
        live::element_at({integer_at(request, "x", -1), integer_at(request, "y", -1)}, *gesture, *screen);
    if (flag_at(request, "may_ask") && element != no_node) {
      if (Json question = question_for((*screen)[element]); !question.is_null()) return question;
    }
    TW_LET(words, live::dictate({*gesture, element, string_at(request, "text")}, string_at(request, "language"),
                                *screen, device.book()));
    return session_for(request, device).perform(words).transform(json_for);
  });
}

Result<std::vector<Image>> LiveScreen::unknown_icons() {
  return with_device([](LiveDevice& device) {
    return device.session().look().transform([](const auto& screen) { return tapwright::unknown_icons(*screen); });
  });
}

}  // namespace tapwright::studio

#include "rigs/phone/harmony.hpp"

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/process.hpp"
#include "base/scan.hpp"
#include "device/gesture.hpp"

namespace tapwright::rigs {
namespace {

constexpr const char* serial = "FMR0223C13000649";
constexpr std::string_view fault_folder = "/data/log/faultlog/faultlogger/";

}  // namespace

Harmony::Harmony(Handset& handset)
    : handset_(handset), server_([this](const std::string&, const std::string&, const std::string& body) {
        return JsonServer::Reply{200, hdc(parse_json(body).get<Words>())};
      }) {
  const Path stand_ins = executable_path().parent_path() / "stand-ins";
  ::setenv("PATH", std::format("{}:{}", stand_ins.string(), environment_variable("PATH").value_or("")).c_str(), 1);
  ::setenv("HDC_STAND_IN", server_.url().c_str(), 1);
}

std::string Harmony::hdc(const Words& words) {
  if (words.at(0) == "list") {
    return std::format("{}\t\tUSB\t{}\tlocalhost\thdc\nCOM1\t\tUART\tReady\tunknown...\thdc\n", serial,
                       handset_.has(Quirk::unauthorized) ? "Unauthorized" : "Connected");
  }
  if (words.at(1) != serial || handset_.has(Quirk::offline))
    return "[Fail]Not match target founded, check connect-key please\n";
  if (words.at(2) == "shell") {
    return run_shell(words.at(3), [&](const Words& command, const std::string&) { return Printed{run(command)}; }).out;
  }
  if (words.at(2) != "file" || !files_.contains(words.at(4)) || !write_file(words.at(5), files_[words[4]])) {
    return "[Fail]Error opening file: no such file or directory\n";
  }
  return "FileTransfer finish, Size:1, File count = 1\n";
}

std::string Harmony::run(const Words& words) {
  const std::string& program = words.front();
  const Layout layout = handset_.layout();
  for (const std::string& fault : handset_.take_faults()) {
    files_[std::format("{}jscrash-{}-20010039-2026030909410{}.log", fault_folder, app_id, files_.size())] =
        "Reason:" + fault;
  }
  if (program == "aa" || program == "bm") return manage(words);
  if (program == "param") return "Test Phone \n";
  if (program == "power-shell") return "WakeupDevice is called\n";
  if (program == "head") return files_[words.back()];
  if (program == "snapshot_display") {
    files_[words.back()] = handset_.screen().encode(ImageFormat::jpeg, 90);
    return std::format("success: snapshot display 0, write to {} as jpeg\n", words.back());
  }
  if (program == "uitest" && words.at(1) == "dumpLayout") {
    files_[words.back()] = harmony_json(handset_.window(), layout.size, layout.keyboard);
    return std::format("DumpLayout saved to:{}\n", words.back());
  }
  if (program == "uitest") return words[1] == "uiInput" ? ui_input(Words(words.begin() + 2, words.end())) : "5.0.1.2\n";
  if (program != "ls" && program != "rm") return std::format("/bin/sh: {}: inaccessible or not found\n", program);
  std::string listing;
  for (const std::string& path : words) files_.erase(path);
  for (const auto& [path, content] : files_) {
    if (program == "ls" && path.starts_with(words.back())) listing += path.substr(words.back().size()) + "\n";
  }
  return listing;
}

std::string Harmony::manage(const Words& words) {
  const bool ours = std::ranges::contains(words, app_id);
  const std::string& verb = words.at(1);
  if (verb == "dump" && words[0] == "aa") {
    return std::format(
        "AbilityRecord ID #55\n  main name [EntryAbility]\n  bundle name [{}]\n  state #FOREGROUND  start time [152]\n",
        app_id);
  }
  if (verb == "start" && words.at(2) == "-U") {
    handset_.open(words.back());
    return "start ability successfully.\n";
  }
  if (!ours) return "error: failed to get information and the parameters may be wrong.\n";
  if (verb == "dump") return R"(    "mainAbility": "EntryAbility",)";
  if (verb == "start") handset_.launch();
  if (verb == "force-stop") handset_.stop();
  if (verb == "clean") handset_.clear_data();
  return verb + " ability successfully.\n";
}

std::string Harmony::ui_input(const Words& words) {
  static const std::map<std::string, Touch> touches{
      {"click", Touch::tap}, {"doubleClick", Touch::double_tap}, {"longClick", Touch::long_press}};
  static const std::map<std::string, Key> keys{
      {"2049", Key::tab}, {"2054", Key::enter}, {"2055", Key::backspace}, {"2082", Key::end}};
  const auto point = [&](std::size_t at) {
    return Point{to_integer(words.at(at)).value_or(0), to_integer(words.at(at + 1)).value_or(0)};
  };
  const std::string& verb = words.at(0);
  if (touches.contains(verb)) {
    handset_.press(point(1), touches.at(verb));
  } else if (verb == "swipe" || verb == "drag") {
    const double seconds = distance_between(point(1), point(3)) / to_integer(words.at(5)).value_or(600);
    handset_.stroke(point(1), point(3), Duration(std::lround(1000 * seconds)), verb == "swipe");
  } else if (verb == "text" && words.size() == 2) {
    handset_.type(words[1]);
  } else if (verb == "keyEvent") {
    if (keys.contains(words.at(1))) handset_.strike(keys.at(words[1]));
    if (words == Words{"keyEvent", "2072", "2017"}) handset_.select_all();
    if (words[1] == "Back") handset_.back();
    if (words[1] == "Home") handset_.home();
  } else {
    return "Invalid parameters.\n";
  }
  return "No Error\n";
}

}  // namespace tapwright::rigs

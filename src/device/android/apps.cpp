#include "device/android/apps.hpp"

#include <algorithm>
#include <cctype>

#include "base/scan.hpp"
#include "base/text.hpp"
#include "base/zip.hpp"
#include "device/android/manifest.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

/// These tools exit with 0 whatever happens.
Status check(const ShellOutput& output, std::string_view attempt) {
  const std::string text = output.all();
  for (const char* sign : {"Exception:", "Error: ", "Failure", "Failed", "No activities found"}) {
    const std::string line = line_with(text, sign);
    if (line.empty() || line.starts_with("Starting: ")) continue;
    const bool vendor = line.contains("SecurityException") || line.contains("USER_RESTRICTED");
    return error(
        ErrorKind::unsupported, "cannot {}: {}{}", attempt, line,
        vendor ? "; the developer options may need “Install via USB” and “USB debugging (Security settings)”" : "");
  }
  return {};
}

Status run(Adb& adb, const std::string& command, std::string_view attempt, Duration patience = 60s) {
  TW_LET(output, adb.act(command, {patience}));
  return check(output, attempt);
}

}  // namespace

std::string package_of(const std::string& app) { return app.substr(0, app.find('/')); }

std::string permission_name(std::string permission) {
  if (permission.contains('.')) return permission;
  std::ranges::transform(permission, permission.begin(),
                         [](unsigned char c) { return c == ' ' ? '_' : std::toupper(c); });
  return "android.permission." + permission;
}

Status launch_app(Adb& adb, const std::string& app) {
  std::string component = app;
  if (!app.contains('/')) {
    TW_LET(resolved, adb.text("cmd package resolve-activity --brief " + shell_word(app)));
    component = line_with(resolved, app + "/");
  }
  if (!component.empty()) return run(adb, "am start -W -n " + shell_word(component), "launch " + app);
  // An older release, or an app with several entries.
  TW_LET(path, adb.text("pm path " + shell_word(app)));
  if (!path.contains("package:")) return error(ErrorKind::input, "{} is not installed on {}", app, adb.serial());
  return run(adb, std::format("monkey -p {} -c android.intent.category.LAUNCHER 1", shell_word(app)), "launch " + app);
}

Status stop_app(Adb& adb, const std::string& app) {
  return run(adb, "am force-stop " + shell_word(package_of(app)), "stop " + app);
}

Status clear_app(Adb& adb, const std::string& app) {
  return run(adb, "pm clear " + shell_word(package_of(app)), "clear the data of " + app);
}

Status grant_permission(Adb& adb, const std::string& app, const std::string& permission) {
  const std::string name = permission_name(permission);
  return run(adb, std::format("pm grant {} {}", shell_word(package_of(app)), shell_word(name)), "grant " + name);
}

Status install_app(Adb& adb, std::string_view apk, const std::string& name) {
  if (!apk.starts_with("PK")) return error(ErrorKind::input, "{} is not an APK", name);
  const std::string path = "/data/local/tmp/tapwright.apk";
  TW_TRY(adb.push(apk, path));
  // Some phones ask their user first, which takes as long as it takes.
  auto output = adb.act("pm install -r -t " + path, {5min});
  std::ignore = adb.read("rm -f " + path);
  TW_TRY(output.and_then([&](const ShellOutput& said) { return check(said, "install " + name); }));
  if (output->all().contains("Success")) return {};
  return error(ErrorKind::unsupported, "cannot install {}: the phone said {}", name, in_quotes(output->all()));
}

Result<std::vector<std::string>> activities_of(Adb& adb, const std::string& app) {
  constexpr std::size_t largest_manifest = 16 << 20;
  TW_LET(paths, adb.text("pm path " + shell_word(package_of(app))));
  const std::string base = line_with(paths, paths.contains("/base.apk") ? "/base.apk" : "package:");
  if (base.empty()) return error(ErrorKind::unsupported, "{} is not installed", app);
  const std::string file = shell_word(trim(base.substr(base.find(':') + 1)));
  // An APK can be very large, but only newer releases can unpack a part of one.
  TW_LET(part, adb.read(std::format("unzip -p {} AndroidManifest.xml", file)));
  if (auto activities = parse_activities(part.out)) return activities;
  TW_LET(whole, adb.read("cat " + file));
  return Zip::open(whole.out)
      .and_then([](const Zip& apk) { return apk.read("AndroidManifest.xml", largest_manifest); })
      .and_then([](const auto& manifest) { return parse_activities(manifest.value_or("")); })
      .transform_error([&](const Error& failure) {
        return Error{ErrorKind::unsupported, std::format("the APK of {} cannot be read: {}", app, failure.message)};
      });
}

Status open_link(Adb& adb, const std::string& address) {
  if (!address.contains(':')) return error(ErrorKind::unsupported, "a phone needs a whole address, not {}", address);
  return run(adb, "am start -W -a android.intent.action.VIEW -d " + shell_word(address), "open " + address);
}

}  // namespace tapwright::android

#include "device/android/server_package.hpp"

#include "base/compression.hpp"
#include "base/encoding.hpp"
#include "base/process.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/android/apps.hpp"

namespace tapwright::android {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t largest_package = 128 * megabyte;

std::vector<Apk> apks_in(std::string_view tar) {
  constexpr std::size_t block = 512;
  std::vector<Apk> apks;
  while (tar.size() >= block && tar[0] != '\0') {
    const Path name = std::string(tar.substr(0, std::min(tar.find('\0'), std::size_t{100})));
    const std::string_view digits = tar.substr(124, 12);
    const auto size = static_cast<std::size_t>(
        std::max(0, to_integer(digits.substr(0, digits.find_first_not_of("01234567")), 8).value_or(0)));
    if (name.extension() == ".apk") apks.push_back({name.filename(), std::string(tar.substr(block, size))});
    tar.remove_prefix(std::min(tar.size(), block + ((size + block - 1) / block * block)));
  }
  return apks;
}

Status download(const ServerPackage& package, const Path& folder) {
  const std::string spec = package.name + "@" + package.version;
  const std::string by_hand = std::format("run `npm pack {}` elsewhere, and put the file in {}", spec, folder.string());
  const auto npm = find_program("npm");
  if (!npm) return error(ErrorKind::missing, "npm is needed to download {}: install Node.js, or {}", spec, by_hand);
  TW_TRY(make_folder(folder));
  TW_LET(output, run_program({*npm, {"pack", spec, "--ignore-scripts", "--pack-destination", folder.string()}}, 10min));
  if (output.status == 0) return {};
  return error(ErrorKind::missing, "npm could not download {} ({}): {}", spec, line_with(output.text, "npm e"),
               by_hand);
}

}  // namespace

Result<std::vector<Apk>> obtain_server(const ServerPackage& package, const Path& folder) {
  const Path file = folder / package.file_name();
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) TW_TRY(download(package, folder));
  TW_LET(packed, read_file(file, largest_package));
  if (sha256(packed) != package.sha256) {
    return error(ErrorKind::input, "{} is not the file that its makers published: delete it and try again",
                 file.string());
  }
  return gunzip(packed, largest_package).transform(apks_in);
}

Status install_server(Adb& adb, const ServerPackage& package, const std::vector<Apk>& apks) {
  TW_LET(level, adb.text("getprop ro.build.version.sdk"));
  if (to_integer(trim(level)).value_or(package.lowest_api_level) < package.lowest_api_level) {
    return error(ErrorKind::unsupported, "the UiAutomator2 server needs Android 8 or later");
  }
  TW_TRY(adb.read("pm uninstall io.appium.uiautomator2.server.test"));
  TW_TRY(adb.read("pm uninstall io.appium.uiautomator2.server"));
  for (const Apk& apk : apks) TW_TRY(install_app(adb, apk.bytes, apk.name));
  return {};
}

}  // namespace tapwright::android

#include <gmock/gmock.h>

#include "base/encoding.hpp"
#include "base/json.hpp"
#include "base/scan.hpp"
#include "device/android/server_package.hpp"
#include "program.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"
#include "rigs/site.hpp"

namespace tapwright {
namespace {

using namespace rigs;
using testing::HasSubstr;

class OnAndroid : public ProgramTest {
 protected:
  void SetUp() override {
    if (!find_program("adb") && !environment_variable("TAPWRIGHT_TEST_ALL")) GTEST_SKIP() << "adb is not installed";
    ::unsetenv("DISPLAY");
    adb.emplace(false);
  }

  static Json check_named(const Finished& doctor, std::string_view name) {
    for (const std::string_view line : lines_of(doctor.out)) {
      if (string_at(parse_json(line), "check") == name) return parse_json(line);
    }
    return {};
  }

  Site site{
      {{"/",
        "<p id=out></p><script>out.textContent = 'Start ' + (localStorage.n = +(localStorage.n ?? 0) + 1)</script>"}}};
  std::optional<AdbHost> adb;
};

TEST_F(OnAndroid, DevicesStartsTheServerAndListsEachPhoneWithItsRemedy) {
  EXPECT_THAT(run({"devices"}).err, HasSubstr("No phone or display was found"));
  const TestPhone ready(site.url(), {});
  const TestPhone asking(site.url(), {Quirk::unauthorized});
  for (const TestPhone* phone : {&ready, &asking}) adb->adb({"connect", phone->serial()});
  const Finished finished = run({"devices", "--json"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.out,
              HasSubstr(std::format(R"("device":"android:{}","state":"ready","model":"Test Phone")", ready.serial())));
  EXPECT_THAT(finished.out, HasSubstr("Allow USB debugging?"));
}

TEST_F(OnAndroid, EachCaseGetsTheAppAfresh) {
  TestPhone phone(site.url(), {});
  write("cases/a.txt", "The page shows \"Start 1\"");
  write("cases/b.txt", "The page shows \"Start 1\"");
  write("app.apk", "PK AndroidManifest.xml");
  write("tapwright.yaml", std::format("on: android:{}\napp: {}\ngrant: [camera]\nclear_data: yes\ninstall: app.apk",
                                      phone.serial(), app_id));
  const Finished finished = run({"run", "cases"});
  EXPECT_EQ(finished.status, 0) << finished.out << finished.err;
  EXPECT_EQ(phone.android().times_run("pm install"), 1U);
  EXPECT_EQ(phone.android().setting("granted"), "android.permission.CAMERA;");
}

TEST_F(OnAndroid, DoctorTimesEachCapabilityAndNamesRemedies) {
  TestPhone phone(site.url(), {Quirk::blocked_input, Quirk::no_adb_keyboard});
  const Finished finished = run({"doctor", "--json", "--on", "android:" + phone.serial()});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(string_at(check_named(finished, "OCR"), "state"), "ok");
  EXPECT_EQ(string_at(check_named(finished, "text model"), "state"), "ok");
  EXPECT_EQ(string_at(check_named(finished, "screenshot"), "detail"), "720×1600");
  EXPECT_TRUE(member(check_named(finished, "view tree"), "ms").is_number());
  EXPECT_THAT(string_at(check_named(finished, "system"), "detail"), HasSubstr(app_id));
  EXPECT_EQ(string_at(check_named(finished, "input"), "state"), "broken");
  EXPECT_EQ(string_at(check_named(finished, "Chinese typing"), "state"), "limited");
  EXPECT_THAT(string_at(check_named(finished, "UiAutomator2 server"), "remedy"), HasSubstr("doctor --fix"));
  EXPECT_EQ(run({"doctor"}, {{"TAPWRIGHT_WEIGHTS", path("none")}}).status, 1);
}

TEST_F(OnAndroid, TheFastPathIsInstalledOnlyFromItsMakersFile) {
  TestPhone phone(site.url(), {});
  android::ServerPackage package;
  write("package/apks/server.apk", "PK AndroidManifest.xml server");
  write("package/apks/server-test.apk", "PK AndroidManifest.xml test");
  const Path downloads = path("cache/tapwright/downloads");
  ASSERT_TRUE(make_folder(downloads));
  ASSERT_EQ(
      run_program({find_program("tar").value(), {"czf", downloads / package.file_name(), "-C", path(""), "package"}},
                  Duration(60'000))
          .value()
          .status,
      0);

  const Finished refused = run({"doctor", "--fix", "--on", "android:" + phone.serial()},
                               {{"XDG_CACHE_HOME", path("cache")}, {"TAPWRIGHT_CACHE", path("cache/tapwright")}});
  EXPECT_THAT(refused.out, HasSubstr("is not the file that its makers published"));
  EXPECT_EQ(phone.android().times_run("pm install"), 0U);

  SystemClock clock;
  package.sha256 = sha256(read_file(downloads / package.file_name(), megabyte).value());
  android::Adb link = android::Adb::attach(phone.serial(), Duration(0), clock).value();
  ASSERT_TRUE(android::install_server(link, package, android::obtain_server(package, downloads).value()));
  EXPECT_EQ(string_at(check_named(run({"doctor", "--json", "--on", "android"}), "UiAutomator2 server"), "detail"),
            "running");
}

}  // namespace
}  // namespace tapwright

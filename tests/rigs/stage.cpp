#include "rigs/stage.hpp"

#include "base/interrupt.hpp"
#include "rigs/must.hpp"

namespace tapwright::rigs {

using namespace std::chrono_literals;

void StageTest::set_up(Driver driver, const Quirks& quirks) {
  const std::string url = site->url();
  switch (driver) {
    case Driver::web: options.address = url; return;
    case Driver::android:
      adb.emplace();
      phone.emplace(url, quirks);
      if (!quirks.contains(Quirk::offline)) adb->adb({"connect", phone->serial()});
      options.address = "android";
      return;
    case Driver::harmony:
      harmony_.emplace(handset.emplace(url, quirks));
      options.address = "harmony";
      return;
    case Driver::chromedriver: options = {.address = "webdriver:" + chromedriver_.emplace().url(), .app = url}; return;
    case Driver::x11:
    case Driver::vnc:
      ::setenv("TAPWRIGHT_VNC_PASSWORD", "s3cret!", 1);
      options.address = desktop_.emplace(url, driver == Driver::vnc ? "s3cret!" : "").address();
      return;
    default:
      const Dialect dialect = driver == Driver::agent        ? Dialect::agent
                              : driver == Driver::appium_ios ? Dialect::appium_ios
                                                             : Dialect::appium_android;
      options.address = "webdriver:" + server.emplace(handset.emplace(url, quirks), dialect).url();
      if (driver != Driver::agent)
        options.capabilities["platformName"] = driver == Driver::appium_ios ? "iOS" : "Android";
  }
}

bool StageTest::show(Driver driver, const Site::Pages& pages, const Quirks& quirks, const std::string& folder) {
  catch_interrupts();
  site.emplace(pages, folder);
  try {
    set_up(driver, quirks);
  } catch (const NotInstalled& missing) {
    if (environment_variable("TAPWRIGHT_TEST_ALL")) throw;
    [&] { GTEST_SKIP() << missing.what(); }();
    return false;
  }
  return true;
}

Device& StageTest::device() {
  if (!device_) device_ = must(open_device(options, clock));
  return *device_;
}

BrowserRun StageTest::run(const std::string& steps, const RunSetup& setup) {
  CaseRecord record = run_on(device(), clock, steps, setup);
  return {std::move(record), site->told()};
}

std::string StageTest::await_told(std::string_view text) const {
  SystemClock own_clock;
  for (const Deadline deadline(own_clock, 30s); !site->told().contains(text) && !deadline.passed();)
    own_clock.sleep(20ms);
  return site->told();
}

}  // namespace tapwright::rigs

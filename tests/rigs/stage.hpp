#pragma once

#include <gtest/gtest.h>

#include "device/open.hpp"
#include "rigs/browser_run.hpp"
#include "rigs/phone/harmony.hpp"
#include "rigs/phone/test_phone.hpp"
#include "rigs/servers.hpp"

namespace tapwright::rigs {

enum class Driver { web, android, appium_android, appium_ios, agent, harmony, chromedriver, x11, vnc };

/// Shows a page behind any one driver. A test is skipped if that needs a program which is not installed, unless
/// TAPWRIGHT_TEST_ALL is set.
class StageTest : public testing::Test {
 protected:
  /// False if the test cannot go on.
  bool show(Driver driver, const Site::Pages& pages, const Quirks& quirks = {}, const std::string& folder = "");
  /// Opened at the first call.
  Device& device();
  void close_device() { device_.reset(); }
  /// Its notes are all that the page has told so far.
  BrowserRun run(const std::string& steps, const RunSetup& setup = {});
  /// Waits for the page to tell that, and returns all that it has told.
  std::string await_told(std::string_view text) const;

  SystemClock clock;
  DeviceOptions options;
  std::optional<Site> site;
  std::optional<AdbHost> adb;
  std::optional<TestPhone> phone;
  std::optional<Handset> handset;
  std::optional<AutomationServer> server;

 private:
  void set_up(Driver driver, const Quirks& quirks);

  std::optional<Harmony> harmony_;
  std::optional<ChromeDriver> chromedriver_;
  std::optional<Desktop> desktop_;
  std::unique_ptr<Device> device_;
};

}  // namespace tapwright::rigs

#include "device/desktop/x11.hpp"

#include <future>

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <xcb/xcb.h>

#include "rigs/loopback.hpp"

namespace tapwright::desktop {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class HastyClock final : public Clock {
 public:
  Instant now() const override { return now_ += pace; }
  void sleep(Duration duration) override { now_ += duration; }

  /// How far it moves each time that it is read.
  Duration pace{};

 private:
  mutable Instant now_;
};

std::string bytes_of(const auto& packet) { return {reinterpret_cast<const char*>(&packet), sizeof packet}; }

class StoppedXServer : public testing::Test {
 protected:
  static constexpr int port_of_display_0 = 6000;

  Result<std::unique_ptr<Desk>> connect() {
    return connect_x11(std::format("127.0.0.1:{}", listener.port - port_of_display_0), clock);
  }

  /// Accepts a client, and tells it of one screen.
  Descriptor greet() const {
    Descriptor client(::accept(listener.socket.number(), nullptr, nullptr));
    xcb_setup_t setup{};
    setup.status = 1;
    setup.length = (sizeof(xcb_setup_t) + sizeof(xcb_screen_t) - 8) / 4;
    setup.maximum_request_length = 65535;
    setup.roots_len = 1;
    std::string request;
    EXPECT_EQ(client.read_some(request, 60s), Descriptor::Read::data);
    EXPECT_TRUE(client.write_all(bytes_of(setup) + bytes_of(xcb_screen_t{})));
    return client;
  }

  rigs::Listener listener = rigs::listen_on(0);
  HastyClock clock;
};

TEST_F(StoppedXServer, IsGivenUpBeforeItsGreeting) {
  clock.pace = 5s;
  const auto desk = connect();
  ASSERT_FALSE(desk);
  EXPECT_THAT(desk.error().message, HasSubstr("does not answer"));
}

TEST_F(StoppedXServer, IsGivenUpInTheMiddleOfAReply) {
  auto greeted = std::async(std::launch::async, [&] { return greet(); });
  const auto desk = connect();
  ASSERT_TRUE(desk) << desk.error().message;
  const Descriptor client = greeted.get();
  const auto begun = std::async(std::launch::async, [&] {
    std::string requests;
    EXPECT_EQ(client.read_some(requests, 60s), Descriptor::Read::data);
    xcb_get_image_reply_t head{};
    head.response_type = 1;
    head.sequence = 1;
    head.length = 1000;
    EXPECT_TRUE(client.write_all(bytes_of(head)));
  });
  clock.pace = 2s;
  const auto picture = (*desk)->capture();
  begun.wait();
  ASSERT_FALSE(picture);
  EXPECT_THAT(picture.error().message, HasSubstr("does not answer"));
}

}  // namespace
}  // namespace tapwright::desktop

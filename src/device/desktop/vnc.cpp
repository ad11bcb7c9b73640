#include "device/desktop/vnc.hpp"

#include "base/bytes.hpp"
#include "base/connection.hpp"
#include "base/interrupt.hpp"
#include "base/process.hpp"
#include "base/scan.hpp"
#include "base/text.hpp"
#include "device/desktop/rfb.hpp"

namespace tapwright::desktop {
namespace {

using namespace std::chrono_literals;

constexpr char no_password = 1;
constexpr char vnc_password = 2;
constexpr int apple_version = 889;

Result<std::string> read_text(Connection& connection) {
  TW_LET(length, connection.read(4));
  return connection.read(std::min<std::size_t>(big_endian<std::uint32_t>(length), 4096));
}

/// The kinds of authentication on offer. Version 3.3 names just one.
Result<std::string> read_offers(Connection& connection, int version) {
  TW_LET(head, connection.read(version < 7 ? 4 : 1));
  if (head.back() == 0) {
    TW_LET(reason, read_text(connection));
    return error(ErrorKind::input, "refuses the connection: {}", in_quotes(reason));
  }
  return version < 7 ? head.substr(3) : connection.read(static_cast<unsigned char>(head[0]));
}

Status authenticate(Connection& connection, int version) {
  TW_LET(offers, read_offers(connection, version));
  const char kind = offers.contains(no_password) ? no_password : vnc_password;
  if (!offers.contains(kind)) {
    return error(ErrorKind::input,
                 "does not offer VNC password authentication: turn that on in its settings (on a Mac, “VNC viewers may "
                 "control screen with password”)");
  }
  const auto password = environment_variable("TAPWRIGHT_VNC_PASSWORD");
  if (kind == vnc_password && !password) return error(ErrorKind::input, "wants a password: set TAPWRIGHT_VNC_PASSWORD");
  if (version >= 7) TW_TRY(connection.write({&kind, 1}));
  if (kind == vnc_password) {
    TW_LET(challenge, connection.read(16));
    TW_TRY(connection.write(answer_challenge(challenge, *password)));
  }
  if (kind == no_password && version < 8) return {};
  TW_LET(verdict, connection.read(4));
  if (big_endian<std::uint32_t>(verdict) == 0) return {};
  return error(ErrorKind::input, "refuses the password in TAPWRIGHT_VNC_PASSWORD");
}

class Vnc final : public Desk {
 public:
  Vnc(std::string host, int port, Duration reconnect_patience, Clock& clock)
      : host_(std::move(host)), port_(port), reconnect_patience_(reconnect_patience), clock_(clock) {}

  ~Vnc() override {
    if (copied_at_) std::ignore = connection_->write(clipboard_messages(""));
  }

  Status connect() {
    TW_LET(connection, Connection::open(host_, port_));
    connection.set_patience(10s);
    TW_LET(greeting, connection.read(12));
    if (!greeting.starts_with("RFB ")) return error(ErrorKind::input, "is not a VNC server");
    const int offered = greeting.starts_with("RFB 003") ? to_integer(greeting.substr(8, 3)).value_or(3) : 8;
    const int version = offered >= 8 ? 8 : offered == 7 ? 7 : 3;
    is_mac_ = offered == apple_version;
    TW_TRY(connection.write(std::format("RFB 003.00{}\n", version)));
    TW_TRY(authenticate(connection, version));
    TW_TRY(connection.write("\x01"));  // other viewers may stay
    TW_LET(screen, connection.read(20));
    TW_TRY(read_text(connection));
    TW_LET(framebuffer, Framebuffer::of({big_endian<std::uint16_t>(screen, 0), big_endian<std::uint16_t>(screen, 2)}));
    TW_TRY(connection.write(format_request()));
    connection_ = std::move(connection);
    framebuffer_ = std::move(framebuffer);
    known_size_ = {};
    return {};
  }

  Error blame(Error failure) const {
    if (failure.kind != ErrorKind::interrupted) {
      failure.message = std::format("the VNC server at {}:{} {}", host_, port_, failure.message);
    }
    return failure;
  }

  std::string description() const override {
    return std::format("VNC {}:{}, {}×{}", host_, port_, known_size_.width, known_size_.height);
  }

  bool is_mac() const override { return is_mac_; }

  Result<Image> capture() override {
    if (!refresh()) {
      TW_TRY(reconnect());
      if (const Status again = refresh(); !again) return std::unexpected(blame(again.error()));
    }
    return framebuffer_->picture();
  }

  Status prepare() override {
    if (!drain()) TW_TRY(reconnect());
    if (!copied_at_) return {};
    // It may have been a password, but the app needs a moment to fetch it.
    clock_.sleep(*std::exchange(copied_at_, std::nullopt) + 1s - clock_.now());
    return send(clipboard_messages(""));
  }

  /// A server adds a missing character to its layout and presses it at once, which apps often miss.
  Result<bool> copy(const std::string& text) override {
    if (!framebuffer_->takes_unicode_clipboard() || text.size() > 60'000) return false;
    TW_TRY(send(clipboard_messages(text)));
    copied_at_ = clock_.now();
    return true;
  }

  Status point(Point at, unsigned buttons) override {
    return send(std::string{5, static_cast<char>(buttons)} + as_big_endian<std::uint16_t>(std::max(at.x, 0)) +
                as_big_endian<std::uint16_t>(std::max(at.y, 0)));
  }

  Status key(Keysym key, bool down) override {
    return send(std::string{4, static_cast<char>(down), 0, 0} + as_big_endian<std::uint32_t>(key));
  }

 private:
  Status send(const std::string& event) {
    const Status sent = connection_->write(event);
    return sent ? sent : std::unexpected(blame({ErrorKind::uncertain, sent.error().message}));
  }

  Result<Box> receive() {
    return framebuffer_->apply_message([&](std::size_t count) { return connection_->read(count); });
  }

  /// Takes in what the server has sent unasked.
  Status drain() {
    while (connection_->is_readable()) TW_TRY(receive());
    return {};
  }

  Status refresh() {
    TW_TRY(drain());
    // A server does not answer a request for changes until there are some, but must answer one for a pixel.
    do {
      const bool whole = known_size_ != framebuffer_->size();
      known_size_ = framebuffer_->size();
      const std::string request = update_request(known_size_, !whole) + (whole ? "" : update_request({1, 1}, false));
      for (Box drawn; whole ? drawn != Box::of(framebuffer_->size()) : !drawn.contains({0, 0});) {
        // Any update uses the request up, even one that only changes the pointer's shape.
        if (!connection_->is_readable()) TW_TRY(connection_->write(request));
        TW_LET(more, receive());
        drawn = known_size_ == framebuffer_->size() ? hull(drawn, more) : Box::of(framebuffer_->size());
      }
    } while (known_size_ != framebuffer_->size());
    return {};
  }

  Status reconnect() {
    for (const Deadline patience(clock_, reconnect_patience_);; clock_.sleep(300ms)) {
      TW_TRY(check_interrupt());
      const Status connected = connect();
      if (connected) return {};
      if (patience.passed() || connected.error().kind == ErrorKind::input) {
        return std::unexpected(blame({ErrorKind::device, "was lost, and now " + connected.error().message}));
      }
    }
  }

  std::string host_;
  int port_;
  Duration reconnect_patience_;
  Clock& clock_;
  std::optional<Connection> connection_;
  std::optional<Framebuffer> framebuffer_;
  /// The size at which the whole screen was last asked for.
  Size known_size_;
  std::optional<Instant> copied_at_;
  bool is_mac_ = false;
};

}  // namespace

Result<std::unique_ptr<Desk>> connect_vnc(const std::string& address, Duration reconnect_patience, Clock& clock) {
  const std::size_t colon = address.ends_with(']') ? std::string::npos : address.rfind(':');
  std::string host = address.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  const int port = colon == std::string::npos ? 5900 : to_integer(address.substr(colon + 1)).value_or(0);
  if (host.empty() || port < 1 || port > 65535) {
    return error(ErrorKind::input, "{} is not a VNC address, such as vnc:192.168.1.20:5900",
                 in_quotes("vnc:" + address));
  }
  auto vnc = std::make_unique<Vnc>(host, port, reconnect_patience, clock);
  if (Status connected = vnc->connect(); !connected) {
    if (connected.error().kind == ErrorKind::device) connected.error().kind = ErrorKind::input;
    return std::unexpected(vnc->blame(connected.error()));
  }
  return vnc;
}

}  // namespace tapwright::desktop

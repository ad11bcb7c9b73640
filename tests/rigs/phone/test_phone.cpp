#include "rigs/phone/test_phone.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include "base/bytes.hpp"

namespace tapwright::rigs {
namespace {

using namespace std::chrono_literals;

std::string number(std::size_t value) { return as_little_endian<std::uint32_t>(value); }

std::string packets(char id, std::string_view bytes) {
  constexpr std::size_t largest = std::size_t{32} * 1024;
  std::string all;
  for (std::size_t at = 0; at < bytes.size(); at += largest) {
    const std::string_view piece = bytes.substr(at, largest);
    all.append(id + number(piece.size())).append(piece);
  }
  return all;
}

void relay(int port, AdbLink::Stream& stream) {
  const auto server = Connection::open("127.0.0.1", port);
  if (!server) return;
  stream.accept();
  for (std::string answer; !stream.is_closed(); stream.write(std::exchange(answer, ""))) {
    std::ignore = server->socket().write_all(stream.read_available(0ms));
    if (server->socket().read_some(answer, 2ms) == Descriptor::Read::closed) return;
  }
}

}  // namespace

TestPhone::TestPhone(const std::string& url, const Quirks& quirks, int port)
    : listener_(listen_on(port)), handset_(url, quirks), acceptor_([this] { accept_links(); }) {}

TestPhone::~TestPhone() {
  ending_ = true;
  acceptor_.join();
  const std::scoped_lock lock(mutex_);
  unplugging_.reset();
}

void TestPhone::unplug_at(std::string words, Moment moment, Duration time) {
  const std::scoped_lock lock(mutex_);
  unplugging_ = {std::move(words), moment, time};
}

bool TestPhone::unplug_if_due(const std::string& command, Moment moment) {
  const std::scoped_lock lock(mutex_);
  if (!unplugging_ || !command.contains(std::get<std::string>(*unplugging_)) ||
      std::get<Moment>(*unplugging_) != moment)
    return false;
  plugged_in_at_ = clock_.now() + std::get<Duration>(*std::exchange(unplugging_, std::nullopt));
  for (AdbLink& link : links_) link.cut();
  return true;
}

void TestPhone::accept_links() {
  for (pollfd waiting{listener_.socket.number(), POLLIN, 0}; !ending_;) {
    if (::poll(&waiting, 1, 50) <= 0) continue;
    Descriptor socket(::accept(listener_.socket.number(), nullptr, nullptr));
    const int yes = 1;
    ::fcntl(socket.number(), F_SETFD, FD_CLOEXEC);
    ::setsockopt(socket.number(), IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    using enum AdbLink::Greeting;
    const auto greeting = handset_.has(Quirk::offline)        ? ignore
                          : handset_.has(Quirk::unauthorized) ? ask_for_key
                                                              : welcome;
    const std::string banner =
        std::format("device::ro.product.name=test;ro.product.model=Test Phone;ro.product.device=test;features={}",
                    handset_.has(Quirk::old) ? "" : "shell_v2");
    const std::scoped_lock lock(mutex_);
    if (clock_.now() < plugged_in_at_) continue;
    links_.emplace_back(std::move(socket), greeting, banner,
                        [this](const std::string& name, AdbLink::Stream& stream) { serve(name, stream); });
  }
}

void TestPhone::serve(const std::string& service, AdbLink::Stream& stream) {
  const std::string kind = service.substr(0, service.find(':'));
  if (kind.starts_with("shell") || kind == "exec") run(service.substr(kind.size() + 1), kind.contains(",v2"), stream);
  if (kind == "sync") sync(stream);
  if (service == "tcp:6790" && android_.server_port() != 0) relay(android_.server_port(), stream);
}

void TestPhone::run(const std::string& command, bool in_packets, AdbLink::Stream& stream) {
  stream.accept();
  if (unplug_if_due(command, Moment::before)) return;
  const Printed printed = android_.run(command, [&] { return stream.is_closed(); });
  if (unplug_if_due(command, Moment::after)) return;
  stream.write(in_packets ? packets(2, printed.err) + packets(1, printed.out) +
                                packets(3, std::string(1, static_cast<char>(printed.status)))
                          : printed.err + printed.out);
}

void TestPhone::sync(AdbLink::Stream& stream) {
  constexpr std::size_t chunk = std::size_t{64} * 1024;
  stream.accept();
  std::string path;
  std::string received;
  for (std::string head = stream.read(8); head.size() == 8 && !head.starts_with("QUIT"); head = stream.read(8)) {
    if (head.starts_with("DONE")) {
      android_.write(path.substr(0, path.rfind(',')), std::exchange(received, ""));
      stream.write("OKAY" + number(0));
      continue;
    }
    const std::string data = stream.read(little_endian<std::uint32_t>(head, 4));
    head.starts_with("DATA") ? received += data : path = data;
    const std::optional<std::string> file = android_.read(path);
    if (head.starts_with("STAT"))
      stream.write("STAT" + number(file ? 0100644 : 0) + number(file.value_or("").size()) + number(file ? 1 : 0));
    if (!head.starts_with("RECV")) continue;
    for (std::size_t at = 0; file && at < file->size(); at += chunk) {
      stream.write("DATA" + number(std::min(chunk, file->size() - at)) + file->substr(at, chunk));
    }
    stream.write(file ? "DONE" + number(0) : "FAIL" + number(12) + "No such file");
  }
}

}  // namespace tapwright::rigs

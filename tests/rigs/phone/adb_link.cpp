#include "rigs/phone/adb_link.hpp"

#include <numeric>

#include <sys/socket.h>

#include "base/bytes.hpp"

namespace tapwright::rigs {
namespace {

constexpr std::uint32_t protocol_version = 0x01000001;
constexpr std::uint32_t largest_payload = 1 << 20;

}  // namespace

void AdbLink::Stream::accept() {
  accepted_ = true;
  link_.send("OKAY", id_, host_id_);
}

void AdbLink::Stream::write(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size() && !is_closed(); at += largest_payload) {
    std::unique_lock lock(link_.mutex_);
    acknowledged_ = false;
    lock.unlock();
    link_.send("WRTE", id_, host_id_, bytes.substr(at, largest_payload));
    lock.lock();
    link_.changed_.wait(lock, [&] { return acknowledged_ || closed_; });
  }
}

std::string AdbLink::Stream::read(std::size_t count) {
  std::unique_lock lock(link_.mutex_);
  link_.changed_.wait(lock, [&] { return unread_.size() >= count || closed_; });
  std::string bytes = unread_.substr(0, count);
  unread_.erase(0, count);
  return bytes;
}

std::string AdbLink::Stream::read_available(Duration wait) {
  std::unique_lock lock(link_.mutex_);
  link_.changed_.wait_for(lock, wait, [&] { return !unread_.empty() || closed_; });
  return std::exchange(unread_, "");
}

bool AdbLink::Stream::is_closed() const {
  const std::scoped_lock lock(link_.mutex_);
  return closed_;
}

AdbLink::AdbLink(Descriptor socket, Greeting greeting, std::string banner, Service service)
    : connection_(std::move(socket)),
      greeting_(greeting),
      banner_(std::move(banner)),
      service_(std::move(service)),
      listener_([this] { listen(); }) {}

AdbLink::~AdbLink() {
  cut();
  listener_.join();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return streams_.empty(); });
}

void AdbLink::cut() { ::shutdown(connection_.socket().number(), SHUT_RDWR); }

void AdbLink::listen() {
  connection_.set_patience(std::chrono::days(1));
  while (const auto header = connection_.read(24)) {
    const auto data = connection_.read(std::min(little_endian<std::uint32_t>(*header, 12), largest_payload));
    if (!data) break;
    handle(header->substr(0, 4), little_endian<std::uint32_t>(*header, 4), little_endian<std::uint32_t>(*header, 8),
           *data);
  }
  const std::scoped_lock lock(mutex_);
  for (const auto& [id, stream] : streams_) stream->closed_ = true;
  changed_.notify_all();
}

void AdbLink::handle(std::string_view command, std::uint32_t first, std::uint32_t second, const std::string& data) {
  constexpr std::uint32_t public_key = 3;
  if (command == "CNXN" && greeting_ == Greeting::welcome) send("CNXN", protocol_version, largest_payload, banner_);
  if (greeting_ == Greeting::ask_for_key && (command == "CNXN" || first != public_key))
    send("AUTH", 1, 0, std::string(20, 'x'));
  if (command == "WRTE") send("OKAY", second, first);

  const std::scoped_lock lock(mutex_);
  if (command == "OPEN") {
    ++last_id_;
    const auto stream = streams_[last_id_] = std::make_shared<Stream>(*this, last_id_, first);
    std::thread(&AdbLink::serve, this, data.substr(0, data.find('\0')), stream).detach();
  } else if (const auto found = streams_.find(second); found != streams_.end()) {
    Stream& stream = *found->second;
    if (command == "WRTE") stream.unread_ += data;
    stream.acknowledged_ = stream.acknowledged_ || command == "OKAY";
    stream.closed_ = stream.closed_ || command == "CLSE";
    changed_.notify_all();
  }
}

void AdbLink::serve(const std::string& name, const std::shared_ptr<Stream>& stream) {
  service_(name, *stream);
  send("CLSE", stream->accepted_ ? stream->id_ : 0, stream->host_id_);
  const std::scoped_lock lock(mutex_);
  streams_.erase(stream->id_);
  changed_.notify_all();
}

void AdbLink::send(std::string_view command, std::uint32_t first, std::uint32_t second, std::string_view data) {
  // Once the version is agreed, the sum may be left out.
  const std::string_view summed = command == "WRTE" ? "" : data;
  const std::uint32_t sum =
      std::accumulate(summed.begin(), summed.end(), 0U, [](std::uint32_t total, unsigned char c) { return total + c; });
  std::string message(command);
  for (const std::uint32_t field :
       {first, second, static_cast<std::uint32_t>(data.size()), sum, ~little_endian<std::uint32_t>(command)}) {
    message += as_little_endian<std::uint32_t>(field);
  }
  const std::scoped_lock lock(sending_);
  std::ignore = connection_.socket().write_all(message.append(data));
}

}  // namespace tapwright::rigs

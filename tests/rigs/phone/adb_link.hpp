#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "base/connection.hpp"

namespace tapwright::rigs {

/// The device's side of one connection from an adb server, which carries many streams at once.
class AdbLink {
 public:
  class Stream {
   public:
    Stream(AdbLink& link, std::uint32_t id, std::uint32_t host_id) : link_(link), id_(id), host_id_(host_id) {}

    /// Until this is called, returning from the service refuses it.
    void accept();
    void write(std::string_view bytes);
    /// Fewer only if it has closed.
    std::string read(std::size_t count);
    std::string read_available(Duration wait);
    bool is_closed() const;

   private:
    friend AdbLink;
    AdbLink& link_;
    std::uint32_t id_;
    std::uint32_t host_id_;
    std::string unread_;
    bool accepted_ = false;
    bool acknowledged_ = true;
    bool closed_ = false;
  };

  enum class Greeting { welcome, ask_for_key, ignore };
  /// Called on a thread of its own for each stream, with the service's name.
  using Service = std::function<void(const std::string&, Stream&)>;

  AdbLink(Descriptor socket, Greeting greeting, std::string banner, Service service);
  AdbLink(const AdbLink&) = delete;
  AdbLink& operator=(const AdbLink&) = delete;
  ~AdbLink();

  /// As if the cable were pulled.
  void cut();

 private:
  void listen();
  void handle(std::string_view command, std::uint32_t first, std::uint32_t second, const std::string& data);
  void serve(const std::string& name, const std::shared_ptr<Stream>& stream);
  void send(std::string_view command, std::uint32_t first, std::uint32_t second, std::string_view data = {});

  Connection connection_;
  Greeting greeting_;
  std::string banner_;
  Service service_;
  std::mutex sending_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::uint32_t, std::shared_ptr<Stream>> streams_;
  std::uint32_t last_id_ = 0;
  std::thread listener_;
};

}  // namespace tapwright::rigs

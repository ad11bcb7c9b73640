#include "jobs/run/task_queue.hpp"

#include <random>
#include <thread>

#include <gtest/gtest.h>

namespace tapwright {
namespace {

TEST(TaskQueue, EachTaskIsFinishedOnceHoweverDevicesComeAndGo) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::vector<TaskQueue::Ticket> tickets(30);
    for (std::size_t i = 0; i < tickets.size(); ++i) tickets[i] = {i, i % 5 == 0 ? "steady" : ""};
    TaskQueue queue(tickets, {{"steady", 1}, {"shaky", 3}});
    std::vector<int> finished(tickets.size());
    const auto work = [&](const std::string& device, unsigned own_seed) {
      std::mt19937 random(own_seed);
      while (auto ticket = queue.take(device)) {
        EXPECT_TRUE(ticket->device.empty() || ticket->device == device);
        if (device == "steady" || random() % 3 != 0) {
          ++finished[ticket->task];
          queue.finish();
          continue;
        }
        EXPECT_NE(std::exchange(ticket->shunned, device), device);
        queue.give_back(*ticket);
        if (random() % 2 == 0) break;
      }
      queue.retire(device);
    };
    {
      std::vector<std::jthread> workers;
      for (const char* device : {"shaky", "shaky", "shaky", "steady"})
        workers.emplace_back(work, device, (4UL * seed) + workers.size());
    }
    ASSERT_EQ(finished, std::vector(tickets.size(), 1)) << seed;
  }
}

}  // namespace
}  // namespace tapwright

#include "search/threads.h"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "search/out_of_memory.h"

namespace nudge {

std::size_t coreCount() { return std::max(1U, std::thread::hardware_concurrency()); }

void runOnThreads(std::size_t threads, Budget& budget,
                  const std::function<void(std::size_t number, Budget&)>& search) {
  const auto workDoneBy = [&, work = budget.workLeft() / threads](std::size_t number) {
    Budget own = budget.branchForThread(work);
    search(number, own);
    return own.meter().reading();
  };
  std::vector<std::future<std::uint64_t>> others;
  for (std::size_t number = 1; number < threads; ++number)
    others.push_back(std::async(kOnThreadIfPossible, workDoneBy, number));
  budget.meter().charge(workDoneBy(0));
  for (std::future<std::uint64_t>& other : others) budget.meter().charge(other.get());
}

void runInOrder(std::size_t count, std::size_t threads, Budget& budget,
                const std::function<Sequel(std::size_t number, Budget&)>& job) {
  std::atomic<std::size_t> begun = 0;
  std::mutex mutex;
  std::map<std::size_t, Sequel> waiting;
  std::size_t due = 0;
  Budget untilStopped = budget.branch({});
  const auto takeJobs = [&](Budget& own) {
    for (std::size_t number = begun++; number < count && !own.exhausted(); number = begun++) {
      Sequel sequel = job(number, own);
      const std::scoped_lock lock(mutex);
      waiting.emplace(number, std::move(sequel));
      while (!own.exhausted() && waiting.contains(due)) {
        if (!waiting.extract(due++).mapped()()) untilStopped.cancel();
      }
    }
    if (own.exhausted()) untilStopped.cancel();
  };
  runOnThreads(std::min(threads, count), untilStopped, [&](std::size_t /*number*/, Budget& own) {
    try {
      takeJobs(own);
    } catch (...) {
      untilStopped.cancel();
      throw;
    }
  });
}

}  // namespace nudge

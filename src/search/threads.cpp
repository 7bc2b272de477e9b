#include "search/threads.h"

#include <algorithm>
#include <future>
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

}  // namespace nudge

#include "play/session/searching.h"

#include "search/out_of_memory.h"
#include "search/trace.h"

namespace nudge {

void startSearch(Latest<SearchResult>& result, Search search, Recording recording) {
  auto run = [search = std::move(search), recording](Budget& budget) -> SearchResult {
    const auto trace = recording == Recording::On ? std::make_shared<Trace>() : nullptr;
    const auto start = Budget::Clock::now();
    Answer answer =
        unlessOutOfMemory([&] { return search(budget, trace.get()); }, Answer::outOfMemory());
    return {std::move(answer), trace, Budget::Seconds(Budget::Clock::now() - start).count()};
  };
  Budget brief(result.background().limitOnTheSpot());
  SearchResult quick = run(brief);
  const bool isFinal = quick.answer.verdict != Verdict::GaveUp && !quick.answer.interrupted;
  isFinal ? result.set(std::move(quick)) : result.start(std::move(run));
}

}  // namespace nudge

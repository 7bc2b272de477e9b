#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/budget.h"

namespace nudge {

// A subset that `suffices`, and from which no item can be left out. All the items have to suffice,
// and so does any set that holds one that does. Earlier items are preferred. It takes about
// log(items) tests for each item that it keeps.
template <class Item>
std::vector<Item> minimalSubset(std::span<const Item> items,
                                const std::function<bool(std::span<const Item>)>& suffices) {
  std::vector<Item> needed;
  const auto sufficesWithFirst = [&](std::size_t count) {
    std::vector<Item> some = needed;
    some.insert(some.end(), items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
    return suffices(some);
  };
  while (!items.empty()) {
    // The last item of the shortest prefix that suffices is needed. Such items tend to come in
    // rows, so the longest prefix is tried first.
    std::size_t fewest = 0;
    std::size_t enough = items.size();
    for (std::size_t probe = enough - 1; fewest < enough; probe = (fewest + enough) / 2)
      sufficesWithFirst(probe) ? enough = probe : fewest = probe + 1;
    if (enough == 0) break;
    needed.push_back(items[enough - 1]);
    items = items.first(enough - 1);
  }
  return needed;
}

// The fewest items that include one of each set, if they are fewer than `limit`. Also nothing if
// the budget ends first.
template <class Item>
std::optional<std::vector<Item>> smallestHittingSet(const std::vector<std::vector<Item>>& sets,
                                                    std::size_t limit, Budget& budget) {
  std::vector<Item> chosen;
  const auto hitsAll = [&](const auto& self, std::size_t more) -> bool {
    const std::vector<Item>* smallestMissed = nullptr;
    for (const std::vector<Item>& set : sets) {
      if (!budget.spend(set.size())) return false;
      if (std::ranges::find_first_of(set, chosen) == set.end() &&
          (smallestMissed == nullptr || set.size() < smallestMissed->size()))
        smallestMissed = &set;
    }
    if (smallestMissed == nullptr) return true;
    return more > 0 && std::ranges::any_of(*smallestMissed, [&](const Item& item) {
             chosen.push_back(item);
             if (self(self, more - 1)) return true;
             chosen.pop_back();
             return false;
           });
  };
  for (std::size_t count = 0; count < limit; ++count) {
    if (hitsAll(hitsAll, count)) return chosen;
  }
  return std::nullopt;
}

}  // namespace nudge

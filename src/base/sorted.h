#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace nudge {

// The items whose `key` is `wanted`, in a list that is sorted by that. It stands in for
// std::ranges::equal_range, which clang 14 cannot compile with GCC's library.
template <class Item, class Key>
std::span<const Item> itemsWith(const std::vector<Item>& sorted, Key Item::*key, Key wanted) {
  return {std::ranges::lower_bound(sorted, wanted, {}, key),
          std::ranges::upper_bound(sorted, wanted, {}, key)};
}

}  // namespace nudge

#include "crates/notation/run_length.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"

namespace nudge::crates {
namespace {

// Small enough that the product of two capped numbers cannot overflow.
constexpr std::uint64_t kCap = std::uint64_t{1} << 31;

struct Token {
  std::uint64_t count = 1;
  bool counted = false;
  char symbol = 0;  // 0 if the text ends after a count.
};

Token takeToken(std::string_view& text) {
  Token token;
  for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1)) {
    token.count = std::min(kCap, (token.counted ? token.count * 10 : 0) + (text.front() - '0'));
    token.counted = true;
  }
  if (text.empty()) return token;
  token.symbol = text.front();
  text.remove_prefix(1);
  return token;
}

struct Group {
  std::uint64_t count;
  std::uint64_t start;
};

}  // namespace

std::optional<std::uint64_t> expandedLength(std::string_view text) {
  std::vector<Group> open;
  std::uint64_t length = 0;
  while (!text.empty()) {
    const Token token = takeToken(text);
    if (token.symbol == 0 || token.count == 0) return std::nullopt;
    if (token.symbol == '(') {
      if (open.size() == limits::kGroupDepth) {
        throw InputError(
            fmt::format("groups nest deeper than the limit of {}", limits::kGroupDepth));
      }
      open.push_back({token.count, length});
    } else if (token.symbol == ')') {
      if (open.empty() || token.counted) return std::nullopt;
      length = open.back().start + (length - open.back().start) * open.back().count;
      open.pop_back();
    } else {
      length += token.count;
    }
    length = std::min(length, kCap);
  }
  return open.empty() ? std::optional(length) : std::nullopt;
}

std::string expandRuns(std::string_view text) {
  std::vector<Group> open;
  std::string expanded;
  while (!text.empty()) {
    const Token token = takeToken(text);
    if (token.symbol == '(') {
      open.push_back({token.count, expanded.size()});
    } else if (token.symbol == ')') {
      const Group group = open.back();
      open.pop_back();
      const std::size_t end = group.start + (expanded.size() - group.start) * group.count;
      // Each round doubles the copies.
      while (expanded.size() < end) expanded.append(expanded, group.start, end - expanded.size());
    } else {
      expanded.append(token.count, token.symbol);
    }
  }
  return expanded;
}

std::string encodeRuns(std::string_view text) {
  std::string encoded;
  while (!text.empty()) {
    const std::size_t run = std::min(text.find_first_not_of(text.front()), text.size());
    if (run > 2) encoded += std::to_string(run);
    encoded.append(run > 2 ? 1 : run, text.front());
    text.remove_prefix(run);
  }
  return encoded;
}

}  // namespace nudge::crates

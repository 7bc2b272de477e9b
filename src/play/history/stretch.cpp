#include "play/history/stretch.h"

#include <fmt/core.h>

#include <algorithm>

namespace nudge {

// Left to themselves, the destructors of a long chain would nest deeper than the stack allows.
Stretch::~Stretch() {
  while (parent && parent.use_count() == 1) parent = std::shared_ptr(parent->parent);
}

Fingerprint Stretch::fingerprint() const {
  std::string plans = fmt::format(" {} ", begin);
  for (const std::size_t length : planLengths) plans += fmt::format("{},", length);
  for (const Assistance assistance : assistances) plans += nameOf(assistance);
  return fingerprintOf(plans, fingerprintOf(moves, parent ? parent->id : Fingerprint::OfNothing));
}

void WrittenMoves::cutTo(std::size_t moves) {
  length = std::min(length, moves);
  while (last && last->begin >= length) last = std::shared_ptr(last->parent);
}

}  // namespace nudge

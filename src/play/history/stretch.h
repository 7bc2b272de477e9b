#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/fingerprint.h"
#include "puzzle/assistance.h"

namespace nudge {

// Part of a line, in the puzzle's own notation, which outlives any change to how moves are packed.
// A stretch never changes. Lines share the stretches that they have in common, and playing on adds
// a new one, so saving costs no more than what was added.
struct Stretch {
  std::shared_ptr<const Stretch> parent;
  std::size_t begin = 0;  // It comes after this many moves, which may be short of the parent's end.
  std::string moves;
  std::vector<std::size_t> planLengths;  // If there are none, the puzzle cuts it into plans.
  std::vector<Assistance> assistances;   // One for each plan, where they are known.
  Fingerprint id = fingerprint();

  ~Stretch();

 private:
  Fingerprint fingerprint() const;
};

// The first `length` moves of the way that ends with `last`.
struct WrittenMoves {
  static constexpr std::size_t kAll = SIZE_MAX;

  std::shared_ptr<const Stretch> last;
  std::size_t length = 0;

  Fingerprint id() const { return last ? last->id : Fingerprint(); }
  void cutTo(std::size_t moves);

  friend bool operator==(const WrittenMoves& a, const WrittenMoves& b) {
    return a.id() == b.id() && a.length == b.length;
  }
};

}  // namespace nudge

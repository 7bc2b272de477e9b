#pragma once

#include "play/puzzle.h"

namespace nudge::crates {

// Sokoban and its variants.
class CratePuzzle final : public Puzzle {
 public:
  std::string_view name() const override { return "crates"; }
  // Its text formats have no signature, so it has to be asked last.
  bool recognises(std::string_view /*text*/) const override { return true; }
  Collection read(std::string_view text, const ReadOptions& options) const override;
  Written write(const Collection& collection, const WriteOptions& options) const override;
  LevelRecord transform(const LevelRecord& level, const Transform& transform) const override;
};

}  // namespace nudge::crates

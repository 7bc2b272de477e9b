#pragma once

#include "puzzle/puzzle.h"

namespace nudge::rails {

// Laying track.
class RailPuzzle final : public Puzzle {
 public:
  RailPuzzle();

  bool recognises(std::string_view text) const override;
  Collection read(std::string_view text, const ReadOptions& options) const override;
  Written write(const Collection& collection, const WriteOptions& options) const override;
  std::vector<TextEdits> waysToChange(std::string_view text, const ReadOptions& options,
                                      LevelChanges changes) const override;
  std::vector<TextEdits> waysToAppend(std::string_view text, const ReadOptions& options,
                                      std::span<const LevelRecord> levels) const override;
  void readCompanion(std::string_view text, const ReadOptions& options,
                     Collection& collection) const override;
  std::shared_ptr<const Setup> blank(Tiling tiling) const override;
  LevelRecord transform(const LevelRecord& level, const Transform& transform) const override;
};

}  // namespace nudge::rails

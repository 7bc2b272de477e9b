#pragma once

#include "puzzle/puzzle.h"

namespace nudge::crates {

// Sokoban and its variants.
class CratePuzzle final : public Puzzle {
 public:
  CratePuzzle();

  // Its text formats have no signature, so it has to be asked last.
  bool recognises(std::string_view /*text*/) const override { return true; }
  Collection read(std::string_view text, const ReadOptions& options) const override;
  Written write(const Collection& collection, const WriteOptions& options) const override;
  std::vector<TextEdits> waysToChange(std::string_view text, const ReadOptions& options,
                                      LevelChanges changes) const override;
  std::vector<TextEdits> waysToAppend(std::string_view text, const ReadOptions& options,
                                      std::span<const LevelRecord> levels) const override;
  std::vector<SavedGame> gamesIn(std::string_view text, const Setup& setup) const override;
  void readCompanion(std::string_view text, const ReadOptions& options,
                     Collection& collection) const override;
  std::shared_ptr<const Setup> blank(Tiling tiling) const override;
  LevelRecord transform(const LevelRecord& level, const Transform& transform) const override;
  std::vector<std::string> twinIdentities(const std::shared_ptr<const Setup>& setup) const override;
};

}  // namespace nudge::crates

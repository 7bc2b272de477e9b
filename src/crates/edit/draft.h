#pragma once

#include "crates/rules/board.h"
#include "puzzle/aids/edit_history.h"
#include "puzzle/puzzle.h"

namespace nudge::crates {

// A level being changed, with everything that has to follow its board.
struct Draft {
  Board board;
  std::string title;
  std::string author;
  std::string notes;
  std::vector<SavedGame> games;

  static Draft of(const LevelRecord& level);
  LevelRecord toRecord() const;
  std::size_t bytes() const;

  // Throws InputError, and changes nothing, if the result would be beyond the size limit.
  void apply(const Transform& transform);
  void setBoard(Board changed);

  friend bool operator==(const Draft&, const Draft&) = default;
};

using DraftHistory = EditHistory<Draft>;

}  // namespace nudge::crates

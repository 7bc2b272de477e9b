#pragma once

#include "crates/notation/lock_lists.h"
#include "crates/notation/tag_lists.h"
#include "crates/rules/board.h"
#include "crates/rules/step.h"
#include "puzzle/setup.h"

namespace nudge::crates {

inline constexpr std::array kMetricNames{Noun{"move", "moves"},
                                         Noun{"push", "pushes"},
                                         Noun{"box line", "box lines"},
                                         Noun{"box change", "box changes"},
                                         Noun{"pushing session", "pushing sessions"},
                                         Noun{"player line", "player lines"}};
inline constexpr Scoring kScoring{kMetricNames};

// A level's text that did not make a board, kept so that converting the file loses nothing.
struct Misprint {
  Problem problem;
  std::vector<std::string> rows;
  TagLists tags;
  LockLists locks;
};

class CrateSetup final : public Setup {
 public:
  // `line` is where the board starts in its file. With a misprint, `board` is a best guess.
  explicit CrateSetup(Board board, int line = 0, std::optional<Misprint> misprint = {})
      : Setup({"crates", kScoring, board.tiling(), board.size(), {}, !board.hasLocks()}),
        board_(std::move(board)),
        line_(line),
        misprint_(misprint ? std::make_shared<const Misprint>(std::move(*misprint)) : nullptr) {}

  const Board& board() const { return board_; }
  // Null if there is none.
  const Misprint* misprint() const { return misprint_.get(); }

  std::vector<std::string> rows() const override { return board_.rows(); }
  std::optional<Problem> problem() const override;
  std::size_t crateCount() const override { return board_.crates().size(); }
  std::string identity() const override;
  PlayMode modeOf(std::string_view moves) const override;
  std::size_t unpackedLengthOf(std::string_view moves) const override;
  std::unique_ptr<Game> start(PlayMode mode) const override;

 private:
  Board board_;
  int line_;
  std::shared_ptr<const Misprint> misprint_;  // Held apart, as it is large and few levels have one.
};

// Puzzle::twinIdentities for squares without tags or locks, whose identity is a heading and a
// picture. Turning the picture is many times quicker than turning the board, which tells in a
// library.
std::vector<std::string> plainTwinIdentities(const std::string& identity);

// `setup` must be a CrateSetup.
const CrateSetup& asCrates(const Setup& setup);

}  // namespace nudge::crates

#pragma once

#include "puzzle/setup.h"
#include "rails/rules/board.h"

namespace nudge::rails {

inline constexpr std::array kMetricNames{Noun{"piece", "pieces"}};
inline constexpr Scoring kScoring{kMetricNames, true};

class RailSetup final : public Setup {
 public:
  // `line` and `name` say where the level is in its file.
  explicit RailSetup(Board board, int line = 0, std::string name = {})
      : Setup(summaryOf(board)), board_(std::move(board)), line_(line), name_(std::move(name)) {}
  // For text that did not make a board, which is kept so that it can be written back.
  RailSetup(Problem misprint, std::string text, std::string name)
      : Setup(summaryOf({})),
        name_(std::move(name)),
        misprint_(std::move(misprint)),
        misprintedText_(std::move(text)) {}

  const Board& board() const { return board_; }
  bool isMisprinted() const { return misprint_.has_value(); }
  const std::string& misprintedText() const { return misprintedText_; }

  std::vector<std::string> rows() const override;
  std::optional<Problem> problem() const override;
  std::string identity() const override;
  std::unique_ptr<Game> start(PlayMode mode) const override;

 private:
  static Summary summaryOf(const Board& board);

  Board board_;
  int line_ = 0;
  std::string name_;
  std::optional<Problem> misprint_;
  std::string misprintedText_;
};

// `setup` must be a RailSetup.
inline const RailSetup& asRails(const Setup& setup) {
  return dynamic_cast<const RailSetup&>(setup);
}

}  // namespace nudge::rails

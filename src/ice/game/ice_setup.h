#pragma once

#include "ice/rules/board.h"
#include "puzzle/setup.h"

namespace nudge::ice {

inline constexpr std::array kMetricNames{Noun{"move", "moves"}};
inline constexpr Scoring kScoring{kMetricNames};

class IceSetup final : public Setup {
 public:
  // `line` is where the level starts in its file.
  explicit IceSetup(Board board, int line = 0)
      : Setup(summaryOf(board)), board_(std::move(board)), line_(line) {}
  // For text that did not make a board, which is kept so that it can be written back.
  IceSetup(Problem misprint, std::string text)
      : Setup(summaryOf({})), misprint_(std::move(misprint)), misprintedText_(std::move(text)) {}

  const Board& board() const { return board_; }
  int line() const { return line_; }
  std::string text() const;

  std::vector<std::string> rows() const override;
  std::optional<Problem> problem() const override;
  std::vector<std::shared_ptr<const Setup>> innerLevels() const override;
  std::string identity() const override;
  std::unique_ptr<Game> start(PlayMode mode) const override;

 private:
  static Summary summaryOf(const Board& board) {
    return {"ice", kScoring, Tiling::Square, board.size};
  }

  Board board_;
  int line_ = 0;
  std::optional<Problem> misprint_;
  std::string misprintedText_;
};

// `setup` must be an IceSetup.
inline const IceSetup& asIce(const Setup& setup) { return dynamic_cast<const IceSetup&>(setup); }

}  // namespace nudge::ice

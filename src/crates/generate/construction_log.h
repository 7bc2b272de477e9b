#pragma once

#include "crates/game/crate_setup.h"
#include "crates/generate/layout.h"
#include "puzzle/generator.h"

namespace nudge::crates {

// Notes the steps of a construction, if anybody wants them.
class ConstructionLog {
 public:
  ConstructionLog(const Board& board, Construction* steps) : board_(board), steps_(steps) {}

  void note(std::uint32_t depth, std::string label, const Layout& layout,
            std::vector<Point> cells = {}) const {
    if (steps_ == nullptr) return;
    steps_->push_back({depth, std::move(label), std::make_shared<CrateSetup>(board_),
                       layout.points(), std::move(cells)});
  }

  // For taking back an attempt that came to nothing.
  std::size_t length() const { return steps_ != nullptr ? steps_->size() : 0; }
  void cutTo(std::size_t length) const {
    if (steps_ != nullptr) steps_->resize(length);
  }

 private:
  const Board& board_;
  Construction* steps_;
};

}  // namespace nudge::crates

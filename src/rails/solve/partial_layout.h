#pragma once

#include "rails/solve/cut_bound.h"

namespace nudge::rails {

// What a solution may and must have.
struct Constraints {
  // Allows whatever the level's rules do.
  explicit Constraints(const Level& level);
  // Whether a plain piece that is kept may become a junction.
  enum class Growth : bool { None, Allowed };
  void keep(const Level& level, const Layout& layout, Growth growth);

  CellMap<PieceSet> pieces;
  std::vector<Cell> semaphores;
  std::uint32_t mostPieces;
};

// One answer at a choice point: it narrows the pieces that a cell may hold, or settles its
// semaphore.
struct Decision {
  enum class Signal : std::uint8_t { Undecided, No, Yes };

  Cell cell = Cell::None;
  PieceSet pieces;
  Signal semaphore = Signal::Undecided;
  std::uint32_t tick = 0;  // In which a new semaphore is to hold its car.
};

// A layout in the making: for each cell, the pieces that it may still hold. A cell counts against
// the budget of pieces once it can no longer be empty.
class PartialLayout {
 public:
  PartialLayout(const Level& level, const Constraints& constraints);

  PieceSet operator[](Cell cell) const { return pieces_[cell]; }
  // An ordinary layout with the simplest piece that each cell may hold, on which the rules can run.
  const Layout& layout() const { return layout_; }
  std::uint32_t piecesUsed() const { return piecesUsed_; }
  std::uint32_t neededIn(std::size_t semaphore) const { return neededIn_[semaphore]; }
  bool couldGetSemaphore(Cell cell) const {
    return semaphoresLeft_ > 0 && semaphoreUndecided_[cell] && pieces_[cell].meets(kPlainPieces);
  }

  void decide(const Decision& decision);
  void takeBack();
  std::span<const Decision> decisions() const { return decisions_; }

  std::optional<std::uint32_t> piecesNeeded(std::span<const RouteEnd> routeEnds,
                                            std::uint32_t enough);

 private:
  void allow(Cell cell, PieceSet pieces);

  CellMap<PieceSet> pieces_;
  CellMap<bool> semaphoreUndecided_;
  Layout layout_;
  std::vector<std::uint32_t> neededIn_;
  std::uint32_t piecesUsed_ = 0;
  std::uint32_t semaphoresLeft_;
  std::vector<Decision> decisions_;
  std::vector<PieceSet> earlier_;

  // Most decisions are taken back before anybody asks for a bound. So changed cells are only listed
  // in `unreported_`, and passed on to `bound_` when one is asked for.
  std::unique_ptr<CutBound> bound_;
  std::vector<Cell> unreported_;
  CellMap<bool> isUnreported_;
};

}  // namespace nudge::rails

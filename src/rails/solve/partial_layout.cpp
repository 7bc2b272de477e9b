#include "rails/solve/partial_layout.h"

#include <utility>

namespace nudge::rails {

using Signal = Decision::Signal;

Constraints::Constraints(const Level& level)
    : pieces(level.grid().cellCount(), PieceSet::of(Piece::None)),
      semaphores(level.bare().semaphores),
      mostPieces(level.board().pieces) {
  for (const Cell cell : level.cells())
    pieces[cell] = level.isBuildable(cell) ? PieceSet::all() : PieceSet::of(level[cell].piece);
}

void Constraints::keep(const Level& level, const Layout& layout, Growth growth) {
  semaphores = layout.semaphores;
  std::erase_if(semaphores, [&](Cell cell) {
    return level.isLoose(layout, cell) && !isPlain(layout.pieces[cell]);
  });
  for (const Cell cell : level.cells()) {
    const Piece piece = layout.pieces[cell];
    if (!level.isBuildable(cell) || piece == Piece::None) continue;
    const bool mayGrow = growth == Growth::Allowed && !layout.hasSemaphore(cell);
    pieces[cell] = mayGrow ? extensionsOf(piece) : PieceSet::of(piece);
  }
}

PartialLayout::PartialLayout(const Level& level, const Constraints& constraints)
    : pieces_(constraints.pieces),
      semaphoreUndecided_(level.grid().cellCount()),
      layout_{level.bare().pieces, constraints.semaphores},
      neededIn_(constraints.semaphores.size()),
      semaphoresLeft_(level.board().semaphores - level.semaphoresIn(layout_)),
      bound_(CutBound::make(level)),
      isUnreported_(level.grid().cellCount()) {
  for (const Cell cell : level.cells()) {
    if (level[cell].ground > Ground::Rail) continue;
    const Piece piece = layout_.pieces[cell] = pieces_[cell].first();
    piecesUsed_ += level.isBuildable(cell) && piece != Piece::None;
    semaphoreUndecided_[cell] = level[cell].device == Device::None && !layout_.hasSemaphore(cell);
    bound_->allow(cell, isFlippable(level[cell].device)
                            ? pieces_[cell] | PieceSet::of(flipped(piece))
                            : pieces_[cell]);
  }
}

void PartialLayout::allow(Cell cell, PieceSet pieces) {
  if (pieces == pieces_[cell]) return;
  piecesUsed_ +=
      static_cast<int>(pieces_[cell].has(Piece::None)) - static_cast<int>(pieces.has(Piece::None));
  pieces_[cell] = pieces;
  layout_.pieces[cell] = pieces.first();
  if (!std::exchange(isUnreported_[cell], true)) unreported_.push_back(cell);
}

void PartialLayout::decide(const Decision& decision) {
  decisions_.push_back(decision);
  earlier_.push_back(pieces_[decision.cell]);
  allow(decision.cell, decision.pieces);
  if (decision.semaphore != Signal::Undecided) semaphoreUndecided_[decision.cell] = false;
  if (decision.semaphore != Signal::Yes) return;
  layout_.semaphores.push_back(decision.cell);
  neededIn_.push_back(decision.tick);
  --semaphoresLeft_;
}

void PartialLayout::takeBack() {
  const Decision decision = decisions_.back();
  decisions_.pop_back();
  allow(decision.cell, earlier_.back());
  earlier_.pop_back();
  if (decision.semaphore != Signal::Undecided) semaphoreUndecided_[decision.cell] = true;
  if (decision.semaphore != Signal::Yes) return;
  layout_.semaphores.pop_back();
  neededIn_.pop_back();
  ++semaphoresLeft_;
}

std::optional<std::uint32_t> PartialLayout::piecesNeeded(std::span<const RouteEnd> routeEnds,
                                                         std::uint32_t enough) {
  for (const Cell cell : unreported_) {
    bound_->allow(cell, pieces_[cell]);
    isUnreported_[cell] = false;
  }
  unreported_.clear();
  return bound_->piecesNeeded(routeEnds, enough);
}

}  // namespace nudge::rails

#pragma once

#include "crates/known/repertoire.h"

namespace nudge::crates {

// The runs of the repertoire by which a plan moves the crates other than the chosen one, which is
// None in a walk.
std::vector<Repetition> repetitionsIn(const Position& start, Cell chosen, MoveSpan plan,
                                      const Repertoire& repertoire);

}  // namespace nudge::crates

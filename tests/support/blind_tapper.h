#pragma once

#include "puzzle/assistance.h"
#include "puzzle/setup.h"

namespace nudge::test {

// A measure of how much a setting spoils a level of crates. The tapper taps a crate that is off its
// goal and then a free goal, in every order, undoes when it is stuck, and never thinks.
bool blindTapperWins(const Setup& setup, Assistance assistance, int mostRequests);

}  // namespace nudge::test

#pragma once

#include <string>
#include <vector>

#include "puzzle/planner.h"

// The one place where reasons and offers are put into words.
namespace nudge::ui {

std::string wordsFor(const Reason& reason);
std::string wordsFor(const MoveError& error);
// A label for the button of each offer. No two are alike.
std::vector<std::string> labelsOf(const std::vector<Offer>& offers);

// In a few words, why a solver gave up.
std::string_view nameOfLimit(Why limit);

}  // namespace nudge::ui

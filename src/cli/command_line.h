#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "ui/input/clock.h"

namespace nudge::cli {

enum class Exit : int { Yes = 0, No = 1, BadInput = 2 };

// `arguments` leaves out the program's name.
Exit run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors,
         ui::Clock& clock);

}  // namespace nudge::cli

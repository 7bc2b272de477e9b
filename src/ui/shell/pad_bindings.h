#pragma once

#include "ui/shell/commands.h"

namespace nudge::ui {

// What a control of a game controller does on a board at the moment.
struct PadAction {
  const Command* command = nullptr;
  std::string_view word;  // For the hints on the screen.
};

PadAction actionFor(const PadEvent& press, const Commands& commands);

}  // namespace nudge::ui

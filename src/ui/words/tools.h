#pragma once

#include "workspace/toolbox.h"

namespace nudge::ui {

// How a tool is introduced when it arrives, and explained in the help.
struct ToolWords {
  std::string_view name;
  std::string_view icon;
  std::string_view about;
};

const ToolWords& wordsFor(PlayTool tool);

}  // namespace nudge::ui

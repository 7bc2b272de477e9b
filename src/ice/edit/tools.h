#pragma once

#include "puzzle/edit_tool.h"

namespace nudge::ice {

std::span<const EditTool> iceTools();

}  // namespace nudge::ice

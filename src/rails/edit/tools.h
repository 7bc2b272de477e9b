#pragma once

#include "puzzle/edit_tool.h"

namespace nudge::rails {

std::span<const EditTool> railTools();

}  // namespace nudge::rails

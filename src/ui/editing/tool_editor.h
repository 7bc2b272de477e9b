#pragma once

#include "puzzle/edit_tool.h"
#include "record/drafts.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The editor of any puzzle that describes its own tools.
std::shared_ptr<Screen> makeToolEditor(Shell& shell, const StoredDraft& start);

// Its name in assets/icons, which follows from its label.
std::string iconOf(const EditTool& tool);

}  // namespace nudge::ui

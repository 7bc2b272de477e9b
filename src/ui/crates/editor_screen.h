#pragma once

#include "record/drafts.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

std::shared_ptr<Screen> makeCrateEditor(Shell& shell, const StoredDraft& start);

}  // namespace nudge::ui

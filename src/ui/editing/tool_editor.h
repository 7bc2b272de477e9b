#pragma once

#include "library/store/drafts.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The editor of any puzzle that describes its own tools.
std::shared_ptr<Screen> makeToolEditor(Shell& shell, const StoredDraft& start);

}  // namespace nudge::ui

#pragma once

#include <iosfwd>

#include "ui/app/app.h"
#include "ui/script/script_source.h"

namespace nudge::ui {

// Plays a script through the window, as docs/manual/scripts.md describes. Throws InputError, naming
// the line.
void runScript(App& app, ScriptSource& source, std::ostream& out);

}  // namespace nudge::ui

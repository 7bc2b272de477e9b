#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Where in the list of collections to begin.
enum class Shelves : std::uint8_t { OfOpenLevel, Library, Extras };

// Every collection that Nudge knows of, and the levels of one as pictures.
void showLevelBrowser(Shell& shell, Shelves first = Shelves::OfOpenLevel);

void goToNextUnsolved(Shell& shell, Place place, std::shared_ptr<const Collection> collection);

}  // namespace nudge::ui

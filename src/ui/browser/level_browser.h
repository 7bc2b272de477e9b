#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Where in the list of collections to begin.
enum class Shelves : std::uint8_t { Library, Extras };

// Every collection that Nudge knows of, and the levels of one as pictures.
void showLevelBrowser(Shell& shell);
void showShelves(Shell& shell, Shelves first);
// With the collections of the folder that has just been opened in view.
void showOpenFolder(Shell& shell);
// The same sheet as a page of the map.
void showLevelsOf(Shell& shell, const Chapter& chapter);

void goToNextUnsolved(Shell& shell, Place place, std::shared_ptr<const Collection> collection);

}  // namespace nudge::ui

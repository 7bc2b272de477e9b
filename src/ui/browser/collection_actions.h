#pragma once

#include "ui/shell/shell.h"

// What can be done with whole collections.
namespace nudge::ui {

// A collection that is open, or being browsed.
struct ShownCollection {
  Place place;
  std::shared_ptr<const Collection> collection;
};

void askWhatToAdd(Shell& shell);
void askWhatToImport(Shell& shell);
// `then` runs once the file is written.
void askWhereToExportRecord(Shell& shell,
                            const std::function<void(const std::filesystem::path&)>& then = {});

void askWhereToExport(Shell& shell, const ShownCollection& shown);
void askToSolve(Shell& shell, const ShownCollection& shown);
void askToShorten(Shell& shell, const ShownCollection& shown);

// Offers all that can be done with one collection, in the library or outside it.
void showCollectionMenu(Shell& shell, const ShownCollection& shown);
void showGroupMenu(Shell& shell, const std::string& group);

}  // namespace nudge::ui

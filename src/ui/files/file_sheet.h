#pragma once

#include <filesystem>

#include "ui/shell/shell.h"

// Choosing files, in a way that works by touch.
namespace nudge::ui {

// Which files are listed without "All files".
enum class Listed : std::uint8_t { Levels, Skins, Both };

void showOpenSheet(Shell& shell);

// For a file, a folder or an archive that something else is to be done with. `verb` says what:
// "Add".
void showChooseSheet(Shell& shell, std::string title, std::string verb,
                     std::function<void(const std::filesystem::path&)> take,
                     Listed listed = Listed::Levels);

// Harmless where `save` adds to an existing file instead of replacing it.
enum class Overwriting : bool { Ask, Harmless };

// The sheet stays open if `save` throws InputError.
void showSaveSheet(Shell& shell, std::string title, const std::string& name,
                   Overwriting overwriting, std::function<void(const std::filesystem::path&)> save);

}  // namespace nudge::ui

#pragma once

#include <filesystem>

#include "ui/shell/shell.h"

// Choosing files, in a way that works by touch.
namespace nudge::ui {

std::shared_ptr<Sheet> makeOpenSheet(Shell& shell);

// Harmless where `save` adds to an existing file instead of replacing it.
enum class Overwriting : bool { Ask, Harmless };

// The sheet stays open if `save` throws InputError.
std::shared_ptr<Sheet> makeSaveSheet(Shell& shell, std::string title, const std::string& name,
                                     Overwriting overwriting,
                                     std::function<void(const std::filesystem::path&)> save);

}  // namespace nudge::ui

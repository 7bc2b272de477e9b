#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Dims the screen and draws a card with a title and a way to close it. `size` is that of the
// content at scale 1, and shrinks to fit. Returns the room for the content.
Rect drawSheetFrame(Gui& gui, Shell& shell, std::string_view title, Vec2 size);

struct Reply {
  std::string label;
  Shell::Action action;  // Runs after the sheet has closed; may be empty.
};

// The last reply is the suggested one.
std::shared_ptr<Sheet> makeQuestion(Shell& shell, std::string title, std::string_view text,
                                    std::vector<Reply> replies);

struct Field {
  std::string label;
  std::string text;
};

// Asks for some lines of text, and gives them to `accept`.
std::shared_ptr<Sheet> makeForm(Shell& shell, std::string title, std::vector<Field> fields,
                                std::function<void(const std::vector<Field>&)> accept);

}  // namespace nudge::ui

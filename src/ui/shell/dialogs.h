#pragma once

#include "ui/shell/shell.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// A sheet in the usual frame: a card over the dimmed screen, with a title and a way to close it.
class Dialog : public Sheet {
 public:
  explicit Dialog(Shell& shell) : shell_(shell) {}

 protected:
  // `size` is that of the content at scale 1, and shrinks to fit. Returns the room for the content.
  Rect drawFrame(Gui& gui, std::string_view title, Vec2 size);
  // Closes the dialog, and runs `action`, if it is not empty, once the frame is drawn.
  void closeAnd(Shell::Action action);

  Shell& shell_;
  ScrollList list_;  // For content that may not fit once the frame has shrunk.
};

struct Field {
  std::string label;
  std::string text;
};

// Asks for some lines of text, and gives them to `accept`.
void showForm(Shell& shell, std::string title, std::vector<Field> fields,
              std::function<void(const std::vector<Field>&)> accept);

}  // namespace nudge::ui

#pragma once

#include <optional>
#include <string>

#include "ui/input/gestures.h"
#include "ui/shell/commands.h"
#include "ui/widgets/gui.h"

namespace nudge {
struct Chapter;
}

namespace nudge::ui {

class Viewport;

// What only a screen can tell a script. Each part is empty where it does not apply.
struct ScreenReport {
  std::optional<std::string> card;                // The title of the one in sight.
  std::size_t crosses = 0;                        // Cells that are marked as losing.
  std::optional<std::string> debugger;            // What the plan debugger says of its page.
  std::optional<std::string> solvable;            // What an editor says of its level.
  std::optional<std::vector<std::string>> draft;  // The rows of the board that is being edited.
};

// What fills the window: a board and the controls around it.
class Screen {
 public:
  virtual ~Screen() = default;

  // Called once a frame, after the workspace has advanced and before anything is drawn.
  virtual void advance(Gui& gui) = 0;
  virtual void draw(Gui& gui) = 0;
  // All that a key or a script can do now.
  virtual Commands commands() = 0;
  virtual void onGesture(const Gesture& gesture) = 0;

  // Null while there is no board.
  virtual Viewport* viewport() = 0;
  // Whether a search or an animation that the player waits for is running.
  virtual bool busy() const = 0;
  virtual bool isEditor() const { return false; }
  virtual ScreenReport report() = 0;
};

// A dialog over the screen, which takes all input until it is closed.
class Sheet {
 public:
  virtual ~Sheet() = default;
  // Called once a frame while it is on top, before anything is drawn.
  virtual void advance(Gui& /*gui*/) {}
  // Called when the library, the record or the skins may have changed.
  virtual void reload() {}
  // Whether it is working on something that the player waits for.
  virtual bool busy() const { return false; }
  // Returns whether it has a use of its own for the key.
  virtual bool onKey(const KeyEvent& /*key*/) { return false; }
  // The player is typing outside any field. Returns whether it has one that will now take the text.
  virtual bool focusField() { return false; }
  // Changes when a tap has put other controls in the place of the one that it hit.
  virtual std::size_t page() const { return 0; }
  // Whether it is the map or one of its pages, for scripts.
  virtual bool isHome() const { return false; }
  // The chapter whose colours it wears, if not those of the level behind it.
  virtual const Chapter* chapter() const { return nullptr; }
  virtual void draw(Gui& gui) = 0;
};

}  // namespace nudge::ui

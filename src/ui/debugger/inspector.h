#pragma once

#include <string>

#include "ui/shell/puzzle_view.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// One page of the debugger: something that can be stepped through, with a list that shows it.
class Inspector {
 public:
  virtual ~Inspector() = default;

  virtual std::size_t position() const = 0;
  virtual std::size_t length() const = 0;
  virtual void seek(std::size_t position) = 0;
  virtual float stepsPerSecond() const = 0;

  virtual std::string summary() const = 0;
};

// A row of a tree in the debugger.
struct TreeRow {
  enum class Twisty : std::uint8_t { None, Closed, Open };
  enum class Pressed : std::uint8_t { Nothing, Twisty, Row };

  static constexpr float kHeight = 44;

  std::uint32_t depth = 0;
  Twisty twisty = Twisty::None;
  std::string_view icon;
  std::string label;
  std::string detail;
  std::string aside;
  Color color;
  bool strong = false;
  bool selected = false;

  Pressed draw(Gui& gui, Rect rect) const;
};

}  // namespace nudge::ui

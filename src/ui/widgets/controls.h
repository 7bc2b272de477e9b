#pragma once

#include <span>
#include <string>

#include "ui/widgets/gui.h"

namespace nudge::ui {

// The least height of anything that a finger has to hit, at scale 1.
inline constexpr float kTouchSize = 44;

// The label of the button that closes a sheet.
inline constexpr std::string_view kCloseLabel = "Close";

// What a button looks like.
enum class Look : std::uint8_t {
  Filled,
  Primary,
  Tool,      // An icon above a small label.
  IconOnly,  // The label only names it for scripts.
  Row,       // An icon, the label and a `detail`, from the left.
  Folder,    // A row that leads to more, with its `detail` under the label.
  Plain,     // Just the label.
};

struct ButtonStyle {
  Look look = Look::Filled;
  std::string_view icon;
  std::string_view detail;
  bool enabled = true;
  bool selected = false;
  bool repeats = false;  // Acts when pressed, and again while held.
};

// The style of an icon that takes a step when pressed, and more while it is held.
inline ButtonStyle stepper(std::string_view icon, bool enabled = true) {
  return {.look = Look::IconOnly, .icon = icon, .enabled = enabled, .repeats = true};
}

struct Touch {
  bool pressed = false;
  bool held = false;
  bool hovered = false;
  bool focused = false;
};

// An area that acts as a button and draws nothing but its focus.
Touch hotspot(Gui& gui, Rect rect, std::string_view label, const ButtonStyle& style = {});

// Makes the last control the one that the keyboard or a game controller starts from.
void takeFocusByDefault(Gui& gui);
bool tappedOutside(Rect rect);

// A control returns whether the player has just pressed or changed it.
bool button(Gui& gui, Rect rect, std::string_view label, const ButtonStyle& style = {});
// The button that Enter presses, unless the arrow keys have picked out another.
bool confirmingButton(Gui& gui, Rect rect, std::string_view label, std::string_view icon = {},
                      bool enabled = true);
bool iconButton(Gui& gui, Rect rect, std::string_view label, std::string_view icon,
                bool enabled = true);
bool toggle(Gui& gui, Rect rect, std::string_view label, bool& value, std::string_view about = {});
bool choice(Gui& gui, Rect rect, std::span<const std::string_view> labels, std::size_t& chosen);
bool slider(Gui& gui, Rect rect, std::string_view label, std::size_t& value, std::size_t most);
// The part of a slider along which its knob moves.
Rect trackOf(const Gui& gui, Rect slider);

// Enter in a field confirms its sheet.
bool textField(Gui& gui, Rect rect, std::string_view label, std::string& text,
               bool takeFocus = false);

// The ground of one card in a grid, with a rim if it is the current one or under the pointer.
void cardFrame(Gui& gui, Rect rect, const Touch& touch, bool isCurrent);
// A card that is one button. `rect` is left as the room inside it, less `padding` at scale 1.
bool gridCard(Gui& gui, Rect& rect, std::string_view label, bool isCurrent, float padding = 9);

// Across the middle of `rect`; `done` is from 0 to 1.
void progressBar(Gui& gui, Rect rect, float done);

// Writes a small caption at the top of `rect`, and returns the room for a control under it.
Rect captioned(Gui& gui, Rect rect, std::string_view caption);

}  // namespace nudge::ui

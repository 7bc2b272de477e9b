#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/gfx/canvas.h"
#include "ui/gfx/palette.h"
#include "ui/input/clock.h"
#include "ui/platform/imgui_backend.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/pad_focus.h"

namespace nudge::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Font font = Font::Body;
  Align align = Align::Left;
  std::optional<Color> color;
};

// What widgets draw with, and what they leave behind for input to find: where the controls are and
// whether another frame is needed. Text given to it is only ever text, whatever % or ## it holds.
class Gui {
 public:
  enum class Layer : std::uint8_t { Base, BaseUnderSheet, Sheet, Overlay };

  struct Control {
    std::string label;
    Vec2 centre;
    bool isEnabled = true;
  };

  Gui(Canvas& canvas, ImGuiBackend& backend, const Clock& clock)
      : canvas_(canvas), backend_(backend), clock_(clock) {}

  void beginFrame(Vec2 size, float scale, const Palette& palette, float seconds);
  // Keeps the bottom of the window from the screens and sheets of this frame.
  Rect reserveStrip(float height) { return cutBottom(screen_, height); }
  void reduceMotion(bool reduces) { reducesMotion_ = reduces; }
  // Widgets may only be drawn from `draw`. Those under a sheet or in the overlay take no input.
  void inLayer(Layer layer, const std::function<void()>& draw);

  Canvas& canvas() const { return canvas_; }
  const Palette& palette() const { return palette_; }
  Rect screen() const { return screen_; }
  Vec2 window() const { return size_; }  // With any strip that is reserved.
  float scale() const { return scale_; }
  // Pixels for a length given at scale 1.
  float px(float length) const { return std::round(length * scale_); }
  bool narrow() const { return size_.x < px(760); }
  bool wide() const { return size_.x > size_.y; }
  bool shallow() const { return isShallow(size_, scale_); }
  bool interactive() const { return layer_ == Layer::Base || layer_ == Layer::Sheet; }
  float seconds() const { return seconds_; }  // Since the last frame.
  double now() const { return clock_.now(); }
  // Whether to leave out all movement that says nothing about the puzzle.
  bool reducesMotion() const { return reducesMotion_; }

  void box(Rect rect, Color color, float radius = 0);
  void outline(Rect rect, Color color, float radius, float width) const;
  void picture(const Picture& picture, Rect rect, Color tint = kWhite);
  void icon(std::string_view name, Vec2 centre, Color color, float size = 24);
  // One line, centred vertically and cut short with an ellipsis if it has to be.
  void text(Rect rect, std::string_view text, const TextStyle& style = {});
  // One line of small and quiet text, such as a caption or a detail.
  void note(Rect rect, std::string_view text, Align align = Align::Left);
  // For a title: it takes a smaller font, and then a second line, before it is cut short.
  void fittedText(Rect rect, std::string_view text, TextStyle style);
  // A paragraph that takes the small font where it would otherwise be higher than `rect`.
  void fittedParagraph(Rect rect, std::string_view text, TextStyle style);
  // Wraps, and is centred vertically.
  void paragraph(Rect rect, std::string_view text, const TextStyle& style = {});
  // The style of text that matters less than what is around it.
  TextStyle quiet(Font font, Align align = Align::Left) const {
    return {font, align, palette_.quietText};
  }
  Vec2 measure(std::string_view text, Font font = Font::Body, float wrapWidth = 0) const;

  std::vector<std::string_view> wrap(std::string_view text, Font font, float width) const;
  // The text as it is drawn, and has its characters loaded. Gui does this for what it draws.
  std::string prepare(std::string_view text, Font font) const;

  // A box that keeps pointers from reaching the board beneath it.
  void panel(Rect rect, Color color, float radius = 0);
  void cover(Rect rect) { covered_.push_back(rect); }
  bool covers(Vec2 position) const;

  PadFocus& padFocus() { return padFocus_; }
  const PadFocus& padFocus() const { return padFocus_; }
  // Offers the control as a start for a game controller.
  void offerFocus(Rect control, PadFocus::Claim claim);
  // Call after the ImGui item of each control. Returns whether to show that it has the focus.
  bool trackFocus(Rect control);

  // Whether the arrow keys or a controller have picked out a control, which Enter then presses.
  bool hasFocusedControl() const { return hasFocusedControl_; }

  // Whether the sheet has anything for Enter to confirm.
  bool canBeConfirmed() const { return canBeConfirmed_; }
  void confirmNextFrame() { confirmsNextFrame_ = true; }
  // Call in every frame for what Enter confirms. Returns whether it has just done so.
  bool takeConfirmation();

  void nameControl(std::string_view label, Rect rect, bool isEnabled = true);
  // A name that scripts can rely on, for a button whose label changes.
  void addFixedName(std::string_view name, Rect rect);
  std::span<const Control> controls() const { return controls_; }
  // Of the control whose middle is there, if anywhere.
  std::optional<std::string> labelAt(std::optional<Vec2> centre) const;
  // The middle of the topmost visible control with this label, or else with this fixed name.
  std::optional<Vec2> findControl(std::string_view label) const;

  // Asks for another frame: at once, or after a while if nothing else happens first.
  void keepAnimating() { wakeIn(0); }
  void wakeIn(float delay) { wake_ = std::min(wake_.value_or(delay), delay); }
  std::optional<float> wakeDelay() const { return wake_; }
  // Keeps animating, for a board that is not yet where it will stay.
  void keepGliding() {
    gliding_ = true;
    keepAnimating();
  }
  bool gliding() const { return gliding_; }

 private:
  void restyle() const;
  bool isInReach(Rect control) const;
  void drawLine(Rect rect, std::string_view text, const TextStyle& style);

  Canvas& canvas_;
  ImGuiBackend& backend_;
  const Clock& clock_;
  Palette palette_ = kDarkPalette;
  Vec2 size_;
  Rect screen_;
  float scale_ = 1;
  float seconds_ = 0;
  Layer layer_ = Layer::Base;
  std::vector<Rect> covered_;
  std::vector<Control> controls_;
  std::vector<Control> fixedNames_;
  PadFocus padFocus_;
  std::optional<float> wake_;
  bool hasFocusedControl_ = false;
  bool canBeConfirmed_ = false;
  bool confirmsNextFrame_ = false;
  bool isConfirmed_ = false;
  bool gliding_ = false;
  bool reducesMotion_ = false;
};

}  // namespace nudge::ui

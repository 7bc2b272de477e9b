#include "ui/widgets/controls.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "ui/platform/imgui_versions.h"

namespace nudge::ui {
namespace {

using Claim = PadFocus::Claim;

constexpr float kRadius = 10;

// Controls are told apart by where they are in their window, never by their text.
class PlaceId {
 public:
  explicit PlaceId(Rect rect) {
    ImGui::SetCursorScreenPos(toImGui(rect.min));
    const ImVec2 place = ImGui::GetCursorPos();
    ImGui::PushID(static_cast<int>(std::lround(place.x)));
    ImGui::PushID(static_cast<int>(std::lround(place.y)));
  }
  ~PlaceId() {
    ImGui::PopID();
    ImGui::PopID();
  }
  PlaceId(const PlaceId&) = delete;
  PlaceId& operator=(const PlaceId&) = delete;
};

std::optional<Color> fillOf(const Palette& palette, const ButtonStyle& style, const Touch& touch) {
  const float press = touch.held ? 0.18F : touch.hovered ? 0.08F : 0;
  if (style.look == Look::Primary && style.enabled)
    return mix(palette.accent, palette.text, 2 * press);
  if (style.selected) return mix(mix(palette.panel, palette.accent, 0.2F), palette.text, press);
  if (style.look == Look::Filled || style.look == Look::Primary)
    return mix(palette.control, palette.text, press);
  return press > 0 ? std::optional(palette.text.faded(press)) : std::nullopt;
}

Color inkOf(const Palette& palette, const ButtonStyle& style) {
  if (!style.enabled) return palette.quietText.faded(0.5F);
  if (style.look == Look::Primary) return palette.onAccent;
  return style.selected ? palette.accent : palette.text;
}

Claim claimOf(std::string_view label, const ButtonStyle& style) {
  if (style.look == Look::Tool) return style.selected ? Claim::Chosen : Claim::Tool;
  if (style.look == Look::Primary) return Claim::Primary;
  return label == kCloseLabel ? Claim::Last : Claim::Usual;
}

void drawContent(Gui& gui, Rect rect, std::string_view label, const ButtonStyle& style) {
  const Color ink = inkOf(gui.palette(), style);
  if (style.look == Look::IconOnly) return gui.icon(style.icon, rect.centre(), ink);
  if (style.look == Look::Tool) {
    gui.icon(style.icon, rect.centre() - Vec2{0, gui.px(9)}, ink,
             rect.height() < gui.px(50) ? 22 : 24);
    return gui.text(
        Rect::around(rect.centre() + Vec2{0, gui.px(rect.height() < gui.px(46) ? 11 : 13)},
                     rect.size() + Vec2{gui.px(8), 0}),
        label, {Font::Small, Align::Centre, ink});
  }

  const bool isRow = style.look == Look::Row || style.look == Look::Folder;
  const Font font = style.look == Look::Primary ? Font::Strong
                    : style.look == Look::Plain ? Font::Small
                                                : Font::Body;
  const float iconWidth = style.icon.empty() ? 0 : gui.px(isRow ? 36 : 28);
  rect = inset(rect, gui.px(isRow ? 12 : 4), 0);
  if (!isRow) rect = noWiderThan(rect, iconWidth + gui.measure(label, font).x + 1);
  if (!style.icon.empty())
    gui.icon(style.icon, {cutLeft(rect, iconWidth).min.x + gui.px(11), rect.centre().y}, ink, 22);
  if (style.look == Look::Folder) {
    gui.icon("next", cutRight(rect, gui.px(18)).centre(), gui.palette().quietText, 16);
    rect = Rect::around(rect.centre(), {rect.width(), gui.px(40)});
    gui.note(cutBottom(rect, gui.px(18)), style.detail);
  } else if (!style.detail.empty()) {
    const float width =
        std::min(gui.measure(style.detail, Font::Small).x + gui.px(8), rect.width() * 0.55F);
    gui.note(cutRight(rect, width), style.detail, Align::Right);
  }
  gui.fittedText(rect, label, {font, isRow ? Align::Left : Align::Centre, ink});
}

}  // namespace

Touch hotspot(Gui& gui, Rect rect, std::string_view label, const ButtonStyle& style) {
  if (!gui.interactive() || rect.width() < 1 || rect.height() < 1) return {};
  gui.nameControl(label, rect, style.enabled);
  if (style.enabled) gui.offerFocus(rect, claimOf(label, style));
  const PlaceId id(rect);
  // A controller passes over what is greyed out.
  ImGui::PushItemFlag(ImGuiItemFlags_NoNav, !style.enabled && gui.padFocus().isInUse());
  const bool pressed = any_imgui::invisibleButton(toImGui(rect.size()), style.repeats);
  ImGui::PopItemFlag();
  const Touch touch{pressed, ImGui::IsItemActive(), ImGui::IsItemHovered(), gui.trackFocus(rect)};
  if (touch.held || touch.pressed) gui.keepAnimating();
  if (touch.focused) gui.outline(rect, gui.palette().text, kRadius + 2, 3);
  return style.enabled ? touch : Touch();
}

void takeFocusByDefault(Gui& gui) {
  ImGui::SetItemDefaultFocus();
  gui.offerFocus({fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())},
                 Claim::Default);
}

bool tappedOutside(Rect rect) {
  const ImGuiIO& io = ImGui::GetIO();
  return io.MouseReleased[0] && ImGui::IsMousePosValid() &&
         !rect.contains(fromImGui(io.MouseClickedPos[0])) && !rect.contains(fromImGui(io.MousePos));
}

bool button(Gui& gui, Rect rect, std::string_view label, const ButtonStyle& style) {
  const Touch touch = hotspot(gui, rect, label, style);
  // A reply or a choice is pressed once, whereas an icon such as Undo may be wanted again.
  if (touch.pressed && (style.look == Look::Filled || style.look == Look::Primary))
    gui.padFocus().setOnButtons(false);
  if (const auto fill = fillOf(gui.palette(), style, touch))
    gui.box(rect.grown(-gui.px(2)), *fill, kRadius);
  drawContent(gui, rect, label, style);
  return touch.pressed;
}

bool confirmingButton(Gui& gui, Rect rect, std::string_view label, std::string_view icon,
                      bool enabled) {
  const bool isPressed = button(gui, rect, label, {Look::Primary, icon, {}, enabled});
  return (gui.takeConfirmation() && enabled) || isPressed;
}

bool iconButton(Gui& gui, Rect rect, std::string_view label, std::string_view icon, bool enabled) {
  return button(gui, rect, label, {Look::IconOnly, icon, {}, enabled});
}

bool toggle(Gui& gui, Rect rect, std::string_view label, bool& value, std::string_view about) {
  const Palette& palette = gui.palette();
  const bool pressed = hotspot(gui, rect, label).pressed;
  if (pressed) value = !value;
  rect = inset(rect, gui.px(8), 0);
  Rect track = Rect::around(cutRight(rect, gui.px(46)).centre(), {gui.px(46), gui.px(26)});
  gui.box(track, value ? palette.accent : palette.control, 13);
  const Rect knob = value ? cutRight(track, gui.px(26)) : cutLeft(track, gui.px(26));
  gui.box(knob.grown(-gui.px(4)), value ? palette.onAccent : palette.quietText, 13);
  if (!about.empty()) {
    rect = Rect::around(rect.centre(), {rect.width(), gui.px(44)});
    gui.note(cutBottom(rect, gui.px(20)), about);
  }
  gui.text(rect, label);
  return pressed;
}

bool choice(Gui& gui, Rect rect, std::span<const std::string_view> labels, std::size_t& chosen) {
  const std::size_t before = chosen;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (button(gui, placeAlong(rect, i, labels.size(), {rect.width(), gui.px(52)}), labels[i],
               {i == before ? Look::Primary : Look::Filled}))
      chosen = i;
  }
  return chosen != before;
}

Rect trackOf(const Gui& gui, Rect slider) {
  return Rect::around(slider.centre(), {std::max(slider.width() - gui.px(24), 1.0F), gui.px(6)});
}

bool slider(Gui& gui, Rect rect, std::string_view label, std::size_t& value, std::size_t most) {
  const Palette& palette = gui.palette();
  const Touch touch = hotspot(gui, rect, label);
  Rect track = trackOf(gui, rect);
  const std::size_t before = value;
  if (touch.held && ImGui::IsMousePosValid()) {
    const double share =
        std::clamp((ImGui::GetMousePos().x - track.min.x) / track.width(), 0.0F, 1.0F);
    value = static_cast<std::size_t>(std::llround(share * static_cast<double>(most)));
  }
  gui.box(track, palette.control, 3);
  if (most == 0) return false;
  const Rect done =
      cutLeft(track, track.width() * static_cast<float>(value) / static_cast<float>(most));
  gui.box(done, palette.accent, 3);
  const float knob = gui.px(touch.held || touch.hovered ? 22 : 18);
  gui.box(Rect::around({done.max.x, done.centre().y}, {knob, knob}), palette.accent, 11);
  return value != before;
}

bool textField(Gui& gui, Rect rect, std::string_view label, std::string& text, bool takeFocus) {
  rect = rect.grown(-gui.px(2));
  gui.nameControl(label, rect);
  const PlaceId id(rect);
  const std::string before = text;
  gui.prepare(text, Font::Body);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {gui.px(12), std::floor((rect.height() - ImGui::GetFontSize()) / 2)});
  ImGui::SetNextItemWidth(rect.width());
  if (takeFocus) ImGui::SetKeyboardFocusHere();
  const bool entered = ImGui::InputTextWithHint("##text", std::string(label).c_str(), &text,
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  gui.trackFocus(rect);
  ImGui::PopStyleVar();
  if (takeFocus || entered || ImGui::IsItemActivated()) gui.keepAnimating();
  if (entered) gui.confirmNextFrame();
  return text != before;
}

void cardFrame(Gui& gui, Rect rect, const Touch& touch, bool isCurrent) {
  const Palette& palette = gui.palette();
  if (isCurrent || touch.hovered)
    gui.box(rect.grown(gui.px(2)), isCurrent ? palette.accent : palette.quietText, 14);
  gui.box(rect, palette.backdrop, 12);
}

bool gridCard(Gui& gui, Rect& rect, std::string_view label, bool isCurrent, float padding) {
  const Touch touch = hotspot(gui, rect, label);
  if (isCurrent) takeFocusByDefault(gui);
  const Rect card = rect.grown(-gui.px(4));
  cardFrame(gui, card, touch, isCurrent);
  rect = card.grown(-gui.px(padding));
  return touch.pressed;
}

// The bar moves in steps, to leave the cores to the work.
void progressBar(Gui& gui, Rect rect, float done) {
  gui.wakeIn(0.1F);
  Rect track = Rect::around(rect.centre(), {rect.width(), gui.px(6)});
  gui.box(track, gui.palette().control, 3);
  gui.box(cutLeft(track, track.width() * done), gui.palette().accent, 3);
}

Rect captioned(Gui& gui, Rect rect, std::string_view caption) {
  gui.note(inset(cutTop(rect, gui.px(26)), gui.px(6), 0), caption);
  return cutTop(rect, gui.px(48));
}

}  // namespace nudge::ui

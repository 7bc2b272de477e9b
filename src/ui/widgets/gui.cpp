#include "ui/widgets/gui.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "ui/platform/imgui_versions.h"

namespace nudge::ui {
namespace {

// More than fits on any line; titles from files can be of any length.
constexpr std::size_t kLongestLine = 1000;

ImDrawList& drawList() { return *ImGui::GetWindowDrawList(); }

using any_imgui::idOf;
using any_imgui::sizeOf;

float lineHeightOf(const ImFont& font) { return std::round(sizeOf(font) * 1.15F); }

}  // namespace

void Gui::beginFrame(Vec2 size, float scale, const Palette& palette, float seconds) {
  size_ = size;
  screen_ = {{}, size};
  scale_ = scale;
  palette_ = palette;
  seconds_ = seconds;
  covered_.clear();
  controls_.clear();
  fixedNames_.clear();
  wake_.reset();
  gliding_ = hasFocusedControl_ = canBeConfirmed_ = false;
  isConfirmed_ = std::exchange(confirmsNextFrame_, false);
  restyle();
  backend_.beginFrame(size, scale, seconds);
}

void Gui::restyle() const {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.FrameRounding = style.ScrollbarRounding = px(10);
  style.ScrollbarSize = px(12);
  style.GrabMinSize = px(40);
  const auto set = [&style](ImGuiCol which, Color color) {
    style.Colors[which] = ImColor(toImGui(color));
  };
  set(ImGuiCol_Text, palette().text);
  set(ImGuiCol_TextDisabled, palette().quietText);
  set(ImGuiCol_TextSelectedBg, palette().accent.faded(0.35F));
  set(ImGuiCol_FrameBg, palette().control);
  set(any_imgui::focusColor(), palette().accent);
  set(ImGuiCol_ScrollbarBg, palette().panel.faded(0));
  set(ImGuiCol_ScrollbarGrab, palette().quietText.faded(0.35F));
  set(ImGuiCol_ScrollbarGrabHovered, palette().quietText);
  set(ImGuiCol_ScrollbarGrabActive, palette().accent);
}

// Each layer is one see-through window over everything; cover() says which parts are solid.
void Gui::inLayer(Layer layer, const std::function<void()>& draw) {
  layer_ = layer;
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                           ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                           ImGuiWindowFlags_NoSavedSettings;
  if (layer == Layer::Sheet) {
    cover(screen());
  } else if (layer == Layer::Overlay) {
    flags |=
        ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_Tooltip;
  } else {
    flags |= ImGuiWindowFlags_NoBringToFrontOnFocus;
    if (!padFocus_.isOnButtons()) flags |= ImGuiWindowFlags_NoNav;
  }
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(toImGui(size_));
  ImGui::SetNextWindowContentSize(toImGui(size_));
  ImGui::Begin(layer == Layer::Sheet     ? "sheet"
               : layer == Layer::Overlay ? "overlay"
                                         : "base",
               nullptr, flags);
  draw();
  ImGui::End();
}

// Built from a round picture and plain rectangles, which every renderer draws fast and smooth.
void Gui::box(Rect rect, Color color, float radius) {
  rect = {rounded(rect.min), rounded(rect.max)};
  if (rect.width() <= 0 || rect.height() <= 0) return;
  const float r = std::floor(std::min({px(radius), rect.width() / 2, rect.height() / 2}));
  const auto fill = [&](Rect part) {
    if (part.width() > 0 && part.height() > 0)
      drawList().AddRectFilled(toImGui(part.min), toImGui(part.max), toImGui(color));
  };
  fill(inset(rect, 0, r));
  if (r < 1) return;
  fill({{rect.min.x + r, rect.min.y}, {rect.max.x - r, rect.min.y + r}});
  fill({{rect.min.x + r, rect.max.y - r}, {rect.max.x - r, rect.max.y}});
  SDL_Texture* disc = canvas_.art("marks/dot", 2 * r).texture.get();
  for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
    const Vec2 at = rect.min + corner * (rect.size() - Vec2{r, r});
    drawList().AddImage(idOf(disc), toImGui(at), toImGui(at + Vec2{r, r}), toImGui(corner / 2),
                        toImGui(corner / 2 + Vec2{0.5F, 0.5F}), toImGui(color));
  }
}

void Gui::outline(Rect rect, Color color, float radius, float width) const {
  any_imgui::addOutline(drawList(), {rounded(rect.min), rounded(rect.max)}, toImGui(color),
                        px(radius), px(width));
}

void Gui::picture(const Picture& picture, Rect rect, Color tint) {
  const Vec2 corner = rounded(rect.min);
  drawList().AddImage(idOf(picture.texture.get()), toImGui(corner),
                      toImGui(corner + rounded(rect.size())), {0, 0}, {1, 1}, toImGui(tint));
}

void Gui::icon(std::string_view name, Vec2 centre, Color color, float size) {
  const Picture& art = canvas_.art("icons/" + std::string(name), px(size));
  picture(art, Rect::around(centre, art.size), color);
}

std::string Gui::prepare(std::string_view text, Font font) const {
  if (std::ranges::all_of(text, isAscii)) return std::string(text);
  // ImGui cannot put an accent on the letter before it.
  std::string letters = composed(text);
  backend_.fonts().need(font, letters);
  return letters;
}

void Gui::drawLine(Rect rect, std::string_view text, const TextStyle& style) {
  const std::string line = prepare(text, style.font);
  ImFont& font = backend_.fonts().font(style.font);
  const float spare = rect.width() - measure(line, style.font).x;
  const float indent = style.align == Align::Left    ? 0
                       : style.align == Align::Right ? spare
                                                     : spare / 2;
  const Vec2 at = rounded({rect.min.x + indent, rect.centre().y - sizeOf(font) / 2});
  drawList().AddText(&font, sizeOf(font), toImGui(at),
                     toImGui(style.color.value_or(palette().text)), line.data(),
                     line.data() + line.size());
}

void Gui::text(Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty() || rect.width() <= 0) return;
  text = text.substr(0, std::min(text.find('\n'), kLongestLine));
  if (measure(text, style.font).x <= rect.width()) return drawLine(rect, text, style);
  constexpr std::string_view kEllipsis = "…";
  ImFont& font = backend_.fonts().font(style.font);
  const char* end = nullptr;
  font.CalcTextSizeA(sizeOf(font), rect.width() - measure(kEllipsis, style.font).x, 0, text.data(),
                     text.data() + text.size(), &end);
  drawLine(rect, std::string(text.data(), end).append(kEllipsis), style);
}

void Gui::note(Rect rect, std::string_view text, Align align) {
  this->text(rect, text, quiet(Font::Small, align));
}

void Gui::fittedText(Rect rect, std::string_view text, TextStyle style) {
  text = text.substr(0, kLongestLine);
  const auto fits = [&] { return measure(text, style.font).x <= rect.width(); };
  if (!fits() && style.font == Font::Title) style.font = Font::Strong;
  if (!fits()) style.font = Font::Small;
  const float slack = px(6);
  if (!fits() && measure(text, style.font, rect.width()).y <= rect.height() + slack)
    return paragraph(rect, text, style);
  this->text(rect, text, style);
}

void Gui::fittedParagraph(Rect rect, std::string_view text, TextStyle style) {
  if (measure(text, style.font, rect.width()).y <= rect.height())
    return paragraph(rect, text, style);
  style.font = Font::Small;
  fittedText(rect, text, style);
}

std::vector<std::string_view> Gui::wrap(std::string_view text, Font font, float width) const {
  ImFont& face = backend_.fonts().font(font);
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::size_t fits = any_imgui::wrapPosition(face, rest, std::max(width, 2 * sizeOf(face)));
      // ImGui would break a line after any comma, even that of a cell such as 2,1.
      const bool splitsFigure =
          fits > 0 && fits < rest.size() && rest[fits - 1] == ',' && isDigit(rest[fits]);
      if (splitsFigure) fits = std::min(fits, rest.rfind(' ', fits));
      lines.push_back(rest.substr(0, std::max<std::size_t>(fits, 1)));
      rest = trim(rest.substr(lines.back().size()));
    } while (!rest.empty());
  }
  return lines;
}

void Gui::paragraph(Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  ImFont& font = backend_.fonts().font(style.font);
  const auto lines = wrap(text, style.font, rect.width());
  const float height = lineHeightOf(font);
  Rect row = Rect::at({rect.min.x, rect.centre().y - height * static_cast<float>(lines.size()) / 2},
                      {rect.width(), height});
  for (const std::string_view line : lines) {
    drawLine(row, line, style);
    row = Rect::at({row.min.x, row.max.y}, row.size());
  }
}

Vec2 Gui::measure(std::string_view text, Font font, float wrapWidth) const {
  if (text.empty()) return {};
  ImFont& face = backend_.fonts().font(font);
  if (wrapWidth <= 0) {
    const std::string line = prepare(text, font);
    return fromImGui(face.CalcTextSizeA(sizeOf(face), std::numeric_limits<float>::max(), 0,
                                        line.data(), line.data() + line.size()));
  }
  Vec2 size;
  for (const std::string_view line : wrap(text, font, wrapWidth)) {
    size = {std::max(size.x, measure(line, font).x), size.y + lineHeightOf(face)};
  }
  return size;
}

void Gui::panel(Rect rect, Color color, float radius) {
  box(rect, color, radius);
  cover(rect);
}

bool Gui::covers(Vec2 position) const {
  return std::ranges::any_of(covered_, [position](Rect rect) { return rect.contains(position); });
}

bool Gui::isInReach(Rect control) const {
  const Rect visible{fromImGui(drawList().GetClipRectMin()),
                     fromImGui(drawList().GetClipRectMax())};
  return interactive() && visible.contains(control.centre());
}

void Gui::offerFocus(Rect control, PadFocus::Claim claim) {
  if (isInReach(control)) padFocus_.offer(control.centre(), claim);
}

// ImGui also remembers a focus that it does not show, and will not press that one.
bool Gui::trackFocus(Rect control) {
  const bool hasFocus = ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
  if (interactive() && padFocus_.visit(control.centre(), hasFocus)) any_imgui::focusLastItem();
  hasFocusedControl_ = hasFocusedControl_ || hasFocus;
  return hasFocus;
}

bool Gui::takeConfirmation() {
  canBeConfirmed_ = true;
  return std::exchange(isConfirmed_, false);
}

void Gui::nameControl(std::string_view label, Rect rect, bool isEnabled) {
  if (isInReach(rect)) controls_.push_back({std::string(label), rect.centre(), isEnabled});
}

void Gui::addFixedName(std::string_view name, Rect rect) {
  if (isInReach(rect)) fixedNames_.push_back({std::string(name), rect.centre()});
}

std::optional<std::string> Gui::labelAt(std::optional<Vec2> centre) const {
  const auto found = std::find_if(
      controls_.rbegin(), controls_.rend(),
      [centre](const Control& control) { return centre && length(control.centre - *centre) < 1; });
  return found != controls_.rend() ? std::optional(found->label) : std::nullopt;
}

std::optional<Vec2> Gui::findControl(std::string_view label) const {
  for (const std::vector<Control>* list : {&controls_, &fixedNames_}) {
    const auto found = std::find_if(list->rbegin(), list->rend(), [label](const Control& control) {
      return equalsIgnoringCase(control.label, label);
    });
    if (found != list->rend()) return found->centre;
  }
  return std::nullopt;
}

}  // namespace nudge::ui

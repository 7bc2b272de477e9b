#include "ui/widgets/scroll_list.h"

#include <imgui_internal.h>

#include <utility>

#include "ui/platform/imgui_versions.h"

namespace nudge::ui {

void ScrollList::drawGrid(Gui& gui, Rect rect, std::size_t count, std::size_t columns,
                          float rowHeight, const DrawItem& drawItem) {
  if (rect.width() < 1 || rect.height() < 1) return;
  const std::size_t rows = (count + columns - 1) / columns;
  const auto topOf = [&](std::size_t index) {
    const std::size_t row = index / columns;
    return rowHeight * static_cast<float>(row);
  };
  ImGui::SetCursorScreenPos(toImGui(rounded(rect.min)));
  ImGui::SetNextWindowContentSize({0, rowHeight * static_cast<float>(rows)});
  any_imgui::beginFlatChild(static_cast<ImGuiID>(id_), toImGui(rect.size()));
  const float top = ImGui::GetScrollY();
  const Vec2 origin = fromImGui(ImGui::GetCursorScreenPos());
  const float width = ImGui::GetContentRegionAvail().x;

  if (const auto index = std::exchange(toPutAtTop_, std::nullopt)) {
    ImGui::SetScrollY(topOf(*index));
    gui.keepAnimating();
  }
  if (toReveal_) {
    const float y = topOf(*toReveal_);
    if (y < top || y + rowHeight > top + rect.height())
      ImGui::SetScrollY(std::max(0.0F, y - (rect.height() - rowHeight) / 2));
    toReveal_.reset();
    gui.keepAnimating();
  }
  if (std::exchange(byKeys_, false)) {
    const auto pressed = [](ImGuiKey key) { return any_imgui::isKeyPressed(key) ? 1.0F : 0.0F; };
    const float step =
        2 * rowHeight * (pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow)) +
        rect.height() * (pressed(ImGuiKey_PageDown) - pressed(ImGuiKey_PageUp)) +
        rowHeight * static_cast<float>(rows) * (pressed(ImGuiKey_End) - pressed(ImGuiKey_Home));
    if (step != 0) ImGui::SetScrollY(std::max(0.0F, top + step));
  }
  if (gui.interactive()) followFinger(gui, Rect::at(rect.min, {width, rect.height()}));

  // A little more at each end gives the keyboard somewhere to go, even past a heading.
  const float beyond = std::max(rowHeight, gui.px(100));
  const auto firstRow = static_cast<std::size_t>(std::max(0.0F, (top - beyond) / rowHeight));
  const auto endRow = static_cast<std::size_t>((top + rect.height() + beyond) / rowHeight) + 1;
  for (std::size_t index = firstRow * columns; index < std::min(count, endRow * columns); ++index) {
    const Rect row = Rect::at(origin + Vec2{0, topOf(index)}, {width, rowHeight});
    drawItem(index, columnOf(row, index % columns, columns));
  }
  ImGui::EndChild();
}

void ScrollList::followFinger(Gui& gui, Rect content) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool held = io.MouseDown[0] && content.contains(fromImGui(io.MouseClickedPos[0]));
  dragging_ = held && (dragging_ || ImGui::IsMouseDragging(0, gui.px(10)));
  float step = 0;
  if (dragging_) {
    ImGui::ClearActiveID();  // What began as a press on a row is a press no more.
    step = -io.MouseDelta.y;
    velocity_ = std::lerp(velocity_, step / std::max(gui.seconds(), 1.0F / 60), 0.5F);
  } else {
    const bool stops = held || gui.reducesMotion() || std::abs(velocity_) < gui.px(60);
    velocity_ = stops ? 0 : velocity_ * std::exp(-4 * gui.seconds());
    step = velocity_ * gui.seconds();
  }
  if (step != 0) ImGui::SetScrollY(std::max(0.0F, ImGui::GetScrollY() + std::round(step)));
  if (dragging_ || velocity_ != 0) gui.keepAnimating();
}

}  // namespace nudge::ui

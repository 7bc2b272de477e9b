#include "ui/play/toolbar.h"

#include "ui/shell/menus.h"

namespace nudge::ui {
namespace {

constexpr float kToolbarHeight = 68;
constexpr float kToolWidth = 72;
constexpr float kWidthOfToolColumn = 64;
constexpr std::size_t kToolsLeftOfTimeline = 4;

}  // namespace

Toolbar::Toolbar(const Gui& gui, Rect& room, Commands tools, bool hasTimeline)
    : tools_(std::move(tools)) {
  const float timelineHeight = hasTimeline ? gui.px(kTouchSize) : 0;
  if (gui.shallow()) {
    standBeside(gui, room, timelineHeight);
  } else if (room.width() < gui.px(1040)) {
    lieUnderTimeline(gui, room, timelineHeight);
  } else {
    flankTimeline(gui, room);
  }
}

void Toolbar::standBeside(const Gui& gui, Rect& room, float timelineHeight) {
  Rect column = cutRight(room, gui.px(kWidthOfToolColumn));
  const Rect bar = cutBottom(room, timelineHeight);
  panels_ = {column, bar};
  timeline_ = inset(bar, gui.px(6), 0);
  const float height = std::floor(column.height() / static_cast<float>(tools_.size()));
  while (rows_.size() < tools_.size()) rows_.push_back({cutTop(column, height), 1});
}

void Toolbar::lieUnderTimeline(const Gui& gui, Rect& room, float timelineHeight) {
  panels_ = {cutBottom(room, gui.px(kToolbarHeight) + timelineHeight)};
  Rect bar = inset(panels_.front(), gui.px(6), gui.px(4));
  timeline_ = cutTop(bar, timelineHeight);
  rows_ = {{bar, tools_.size()}};
}

void Toolbar::flankTimeline(const Gui& gui, Rect& room) {
  panels_ = {cutBottom(room, gui.px(kToolbarHeight))};
  Rect bar = inset(panels_.front(), gui.px(6), gui.px(4));
  const auto widthOf = [&](std::size_t count) {
    return gui.px(kToolWidth) * static_cast<float>(count);
  };
  const std::size_t onRight = tools_.size() - kToolsLeftOfTimeline;
  rows_ = {{cutLeft(bar, widthOf(kToolsLeftOfTimeline)), kToolsLeftOfTimeline},
           {cutRight(bar, widthOf(onRight)), onRight}};
  timeline_ = noWiderThan(inset(bar, gui.px(12), gui.px(8)), gui.px(900));
}

void Toolbar::draw(Gui& gui, Shell& shell) const {
  for (const Rect panel : panels_) gui.panel(panel, gui.palette().panel);
  std::span<const Command> rest = tools_;
  for (const Row& row : rows_) {
    drawTools(gui, shell, row.rect, rest.first(row.count));
    rest = rest.subspan(row.count);
  }
}

}  // namespace nudge::ui

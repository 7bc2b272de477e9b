#include "ui/editing/tool_editor.h"

#include "base/text.h"
#include "files/puzzles.h"
#include "grid/square_ways.h"
#include "ui/board/cell_painter.h"
#include "ui/board/viewport.h"
#include "ui/editing/editor_frame.h"
#include "ui/shell/help_sheet.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using Use = EditTool::Use;

// A Setup cannot be compared, so its text stands in for it.
struct ToolDraft {
  explicit ToolDraft(LevelRecord record)
      : level(std::move(record)), text(exactTextOf(level.setup)) {}

  std::size_t bytes() const {
    constexpr std::size_t kBytesOfBoardForEachLetter = 8;
    return sizeof(ToolDraft) + text.size() * kBytesOfBoardForEachLetter + level.notes.size() +
           bytesOf(level.games);
  }

  friend bool operator==(const ToolDraft& a, const ToolDraft& b) {
    return std::tie(a.text, a.level.title, a.level.author, a.level.games) ==
           std::tie(b.text, b.level.title, b.level.author, b.level.games);
  }

  LevelRecord level;
  std::string text;
};

class ToolEditor final : public EditorFrame {
 public:
  ToolEditor(Shell& shell, const StoredDraft& start)
      : EditorFrame(shell, start),
        tools_(puzzleOf(*start.level.setup).traits().editTools),
        history_(ToolDraft(start.level)),
        viewport_(Tiling::Square, start.level.setup->size()) {
    for (const EditTool& each : tools_) {
      if (std::ranges::count(groups_, each.group) == 0) groups_.push_back(each.group);
    }
  }

  void drawBoardAndTools(Gui& gui, Rect room) override {
    const Setup& setup = *level().setup;
    drawPalette(gui, room);
    drawStatus(gui, room);
    viewport_.camera().setBoard(Tiling::Square, setup.size());
    const Scene scene = viewport_.beginDrawing(gui, room);
    shell().uiOf(setup).drawSetup(scene, setup);
    if (anchor_) CellPainter(scene).frame(*anchor_, scene.palette.accent);
    viewport_.endDrawing(scene);
  }

  void onGesture(const Gesture& gesture) override {
    if (const auto* tap = std::get_if<gesture::Tap>(&gesture))
      tap->erases ? erase(actAt(tap->at)) : touch(actAt(tap->at));
    if (const auto* look = std::get_if<gesture::Look>(&gesture)) viewport_.look(*look);
    const auto* drag = std::get_if<gesture::Drag>(&gesture);
    if (drag == nullptr || (tool().use == Use::Press && !drag->erases)) return;
    using Phase = gesture::Drag::Phase;
    if (drag->phase == Phase::Begin) {
      history_.beginGesture();
      anchor_.reset();
    }
    const bool isMidway = tool().use == Use::Link && drag->phase == Phase::Move;
    if (drag->phase == Phase::Cancel) {
      history_.rewindGesture();
    } else if (drag->erases) {
      erase(actAt(drag->at), Undo::WithGesture);
    } else if (!isMidway) {
      touch(actAt(drag->at), Undo::WithGesture);
    }
    if (drag->phase == Phase::End || drag->phase == Phase::Cancel) history_.endGesture();
  }

  Viewport* viewport() override { return &viewport_; }

 private:
  enum class Undo : bool { Alone, WithGesture };

  const LevelRecord& level() const override { return history_.draft().level; }
  std::uint64_t revision() const override { return history_.revision(); }
  void replace(const LevelRecord& changed) override {
    anchor_.reset();
    record(changed);
  }
  const EditTool& tool() const { return tools_[tool_]; }

  void record(LevelRecord changed, Undo undo = Undo::Alone) {
    const ToolDraft next(std::move(changed));
    if (next == history_.draft()) return;
    const auto assign = [&next](ToolDraft& draft) { draft = next; };
    undo == Undo::Alone ? history_.change(assign) : history_.continueGesture(assign);
  }

  EditTool::Act actAt(Vec2 position) const {
    const Projection projection = viewport_.projection();
    const Point cell = projection.pointAt(position);
    const Vec2 off = position - projection.centreOf(cell);
    const Direction sideways = off.x < 0 ? Direction::Left : Direction::Right;
    const Direction upright = off.y < 0 ? Direction::Up : Direction::Down;
    return {variant_, cell, std::abs(off.x) > std::abs(off.y) ? sideways : upright};
  }

  void touch(EditTool::Act act, Undo undo = Undo::Alone) {
    if (!level().setup->size().contains(act.cell) || tool().use == Use::Press) return;
    if (tool().use == Use::Link && !anchor_) {
      anchor_ = act.cell;
      return;
    }
    act.from = std::exchange(anchor_, std::nullopt).value_or(act.cell);
    if (level().setup->size().contains(act.from)) apply(tool(), act, undo);
  }

  void erase(const EditTool::Act& act, Undo undo = Undo::Alone) {
    if (!level().setup->size().contains(act.cell)) return;
    const std::uint64_t before = revision();
    for (auto eraser = tools_.rbegin(); eraser != tools_.rend() && revision() == before; ++eraser) {
      if (eraser->erases) apply(*eraser, act, undo);
    }
  }

  void apply(const EditTool& which, const EditTool::Act& act, Undo undo = Undo::Alone) {
    try {
      LevelRecord changed = level();
      changed.setup = which.apply(*changed.setup, act);
      record(std::move(changed), undo);
    } catch (const InputError& error) {
      shell().toast(error.what());
    }
  }

  void take(std::size_t index) {
    anchor_.reset();
    tool_ = index;
    if (variant_ >= tool().variants.size()) variant_ = 0;
  }

  std::vector<std::string> remarks() override {
    const std::optional<Problem> problem = level().setup->problem();
    return problem ? std::vector{problem->cause} : std::vector<std::string>();
  }

  std::string advice() const override {
    constexpr std::array<std::string_view, 4> kAdvice{
        "Tap or drag over cells.", "Tap near the side of a cell.",
        "Tap where it starts, then where it leads.", ""};
    return "Ready to test. " + std::string(kAdvice[static_cast<std::size_t>(tool().use)]);
  }

  Commands pointingCommands() {
    const std::optional<Point> cursor = viewport_.cursor();
    if (!cursor) return {{CommandId::StartCursor, [this] { viewport_.setCursor(Point{}); }}};
    const auto tap = [this, cursor](CommandId id, Direction side) {
      const EditTool::Act act{variant_, *cursor, side};
      return Command{.id = id, .action = [this, act] { touch(act); }, .heading = vectorOf(side)};
    };
    return {
        tap(CommandId::TapAtCursor, Direction::Left), tap(CommandId::TapLeftSide, Direction::Left),
        tap(CommandId::TapRightSide, Direction::Right), tap(CommandId::TapTopSide, Direction::Up),
        tap(CommandId::TapBottomSide, Direction::Down)};
  }

  Commands editingCommands() override {
    const auto help = [this] {
      showHelp(shell(),
               {{"Without a mouse"},
                {"Use the tool",
                 {},
                 "Arrow keys move a cursor, and " +
                     shell().keymap().captionOf(CommandId::TapAtCursor) + " taps"},
                {"On a side", {}, "Shift and an arrow key"}},
               editingCommands());
    };
    const auto stepTool = [this](std::size_t by) {
      return [this, by] { take((tool_ + by) % tools_.size()); };
    };
    const auto nextVariant = [this] {
      variant_ = (variant_ + 1) % std::max<std::size_t>(1, tool().variants.size());
    };
    return joined({toolbarCommands(history_),
                   {{CommandId::NextTool, stepTool(1)},
                    {CommandId::PreviousTool, stepTool(tools_.size() - 1)},
                    {CommandId::NextVariant, nextVariant},
                    {CommandId::UseTool, [this] { apply(tool(), {}); }, tool().use == Use::Press}},
                   frameCommands(),
                   turningCommands(),
                   pointingCommands(),
                   {{CommandId::Help, help}}});
  }

  // Its parts keep their room whichever group is shown, so that the board stays put.
  void drawPalette(Gui& gui, Rect& room) {
    const auto cutBar = [&](float width, float height) {
      const Rect bar = gui.wide() ? cutLeft(room, gui.px(width)) : cutBottom(room, gui.px(height));
      gui.panel(bar, gui.palette().panel);
      return bar.grown(-gui.px(2));
    };
    Rect groups = cutBar(80, 108);
    drawTools(gui, shell(), cutBottom(groups, gui.px(gui.wide() ? 152 : 56)),
              toolbarCommands(history_));
    std::size_t group = std::ranges::find(groups_, tool().group) - groups_.begin();
    if (choice(gui, groups, groups_, group))
      take(std::ranges::find(tools_, groups_[group], &EditTool::group) - tools_.begin());
    drawToolsOfGroup(gui, cutBar(80, 108));

    Rect below = cutBottom(room, gui.px(kTouchSize + 20));
    gui.cover(below);
    gui.note(cutTop(below, gui.px(20)), std::string(tool().label) + ": " + lowerCase(tool().about),
             Align::Centre);
    if (!tool().variants.empty())
      choice(gui, noWiderThan(below, gui.px(560)), tool().variants, variant_);
  }

  // In one column of a wide window, and in two rows of any other.
  void drawToolsOfGroup(Gui& gui, Rect bar) {
    constexpr std::size_t kLargestGroup = 8;
    constexpr std::size_t kInRow = kLargestGroup / 2;
    const std::string_view group = tool().group;
    for (std::size_t index = 0, place = 0; index < tools_.size(); ++index) {
      if (tools_[index].group != group) continue;
      const Rect rect =
          gui.wide() ? placeAlong(bar, place, kLargestGroup, {0, gui.px(66)})
                     : columnOf(Rect::at(bar.min + Vec2{0, place < kInRow ? 0 : bar.height() / 2},
                                         {bar.width(), bar.height() / 2}),
                                place % kInRow, kInRow);
      ++place;
      const bool acts = tools_[index].use == Use::Press;
      const std::string icon = iconOf(tools_[index]);
      if (!button(gui, rect, tools_[index].label,
                  {.look = Look::Tool, .icon = icon, .selected = index == tool_ && !acts}))
        continue;
      take(index);
      if (acts) shell().later([this] { apply(tool(), {}); });
    }
  }

  std::span<const EditTool> tools_;
  std::vector<std::string_view> groups_;
  std::size_t tool_ = 0;
  std::size_t variant_ = 0;
  std::optional<Point> anchor_;  // Where a link starts.
  EditHistory<ToolDraft> history_;
  Viewport viewport_;
};

}  // namespace

std::string iconOf(const EditTool& tool) {
  return "tools/" + replaceAll(lowerCase(tool.label), " ", "-");
}

std::shared_ptr<Screen> makeToolEditor(Shell& shell, const StoredDraft& start) {
  return std::make_shared<ToolEditor>(shell, start);
}

}  // namespace nudge::ui

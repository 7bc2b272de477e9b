#include "ui/crates/editor_screen.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "ui/crates/board_menu.h"
#include "ui/crates/editor_board.h"
#include "ui/crates/piece_painter.h"
#include "ui/editing/editor_frame.h"
#include "ui/shell/help_sheet.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using crates::Brush;
using Tool = EditorBoard::Tool;

std::vector<HelpLine> editorHelp(const Keymap& keys) {
  return {
      {"Pointing"},
      {"Draw", "Tap or drag; tapping the same thing again removes it"},
      {"Rectangle", "Drag from corner to corner; walls make a room"},
      {"Select and move", "Drag out a selection, then drag the selection"},
      {"Erase", "The right button, whatever is being drawn"},
      {"Look around", "Two fingers, the wheel or the middle button"},
      {"Without a mouse",
       {},
       "The arrow keys move a cursor, and " + keys.captionOf(CommandId::TapAtCursor) + " taps"}};
}

class EditorScreen final : public EditorFrame {
 public:
  EditorScreen(Shell& shell, const StoredDraft& start)
      : EditorFrame(shell, start), history_(crates::Draft::of(start.level)) {}

  void drawBoardAndTools(Gui& gui, Rect room) override {
    drawToolbar(gui, room);
    drawStatus(gui, room);
    drawToolOptions(gui, noWiderThan(cutBottom(room, gui.px(kTouchSize)), gui.px(420)));
    board_.draw(gui, room, shell().skinFor(*level().setup));
  }

  void onGesture(const Gesture& gesture) override { board_.onGesture(gesture); }
  Viewport* viewport() override { return &board_.viewport(); }

 private:
  const LevelRecord& level() const override {
    if (changed(recordRevision_, history_.revision())) record_ = history_.draft().toRecord();
    return record_;
  }
  std::uint64_t revision() const override { return history_.revision(); }
  void replace(const LevelRecord& level) override {
    history_.change([&](crates::Draft& draft) { draft = crates::Draft::of(level); });
  }

  std::vector<std::string> remarks() override {
    std::vector<std::string> texts;
    for (const crates::Remark& remark : board_.remarks()) texts.push_back(remark.text);
    return texts;
  }

  Commands brushes() {
    using enum Brush::Kind;
    const auto brush = [this](CommandId id, Brush::Kind kind) {
      const auto take = [this, kind] {
        board_.setBrush({kind, board_.brush().tag, board_.brush().lock});
      };
      return Command{id, take, true, board_.brush().kind == kind && board_.tool() != Tool::Select};
    };
    return {brush(CommandId::WallBrush, Wall), brush(CommandId::CrateBrush, Crate),
            brush(CommandId::GoalBrush, Goal), brush(CommandId::PusherBrush, Pusher),
            brush(CommandId::TagBrush, Tag),   brush(CommandId::KeyBrush, Key),
            brush(CommandId::DoorBrush, Door), brush(CommandId::EraseBrush, Erase)};
  }

  Commands tools() {
    const auto tool = [this](CommandId id, Tool which) {
      return Command{id, [this, which] { board_.setTool(which); }, true, board_.tool() == which};
    };
    return joined(
        {{tool(CommandId::DrawTool, Tool::Draw), tool(CommandId::RectangleTool, Tool::Rectangle),
          tool(CommandId::SelectTool, Tool::Select)},
         toolbarCommands(history_)});
  }

  Commands selectionCommands() {
    const auto cut = [this] {
      board_.copy();
      board_.eraseSelection();
    };
    return {
        {CommandId::CopySelection, [this] { board_.copy(); }},
        {CommandId::CutSelection, cut, board_.hasSelection()},
        {CommandId::PasteSelection, [this] { board_.paste(); }},
        {CommandId::DeleteSelection, [this] { board_.eraseSelection(); }, board_.hasSelection()},
        {CommandId::SelectAll, [this] { board_.selectAll(); }}};
  }

  Commands editingCommands() override {
    const auto help = [this] {
      showHelp(shell(), editorHelp(shell().keymap()), editingCommands());
    };
    const auto stepBrush = [this](bool isForward) {
      return [this, isForward] {
        const Commands all = brushes();
        const std::size_t now = std::ranges::find(all, true, &Command::selected) - all.begin();
        all[(now + (isForward ? 1 : all.size() - 1)) % all.size()].action();
      };
    };
    return joined(
        {board_.commands(),
         {{CommandId::NextTool, stepBrush(true)}, {CommandId::PreviousTool, stepBrush(false)}},
         brushes(),
         tools(),
         selectionCommands(),
         frameCommands(),
         gridCommands(shell(), history_),
         turningCommands(),
         cleaningCommands(history_),
         {{CommandId::SeveralPushers,
           [this] { board_.allowSeveralPushers(!board_.allowsSeveralPushers()); }},
          {CommandId::NextTag, [this] { stepTag(1); }},
          {CommandId::PreviousTag, [this] { stepTag(-1); }},
          {CommandId::Help, help}}});
  }

  bool paintsLocks() const {
    return board_.brush().kind == Brush::Kind::Key || board_.brush().kind == Brush::Kind::Door;
  }

  // Other programs read 99 as "no tag".
  void stepTag(int by) {
    constexpr int kHighestTag = 98;
    Brush brush = board_.brush();
    if (paintsLocks()) {
      brush.lock = static_cast<crates::Lock>(
          std::clamp(static_cast<int>(brush.lock) + by, 1, crates::kLockCount));
    } else {
      brush.kind = Brush::Kind::Tag;
      brush.tag =
          static_cast<crates::Tag>(std::clamp(static_cast<int>(brush.tag) + by, 1, kHighestTag));
    }
    board_.setBrush(brush);
  }

  void drawToolbar(Gui& gui, Rect& room) {
    const auto draw = [&](Rect bar, const Commands& commands) {
      gui.panel(bar, gui.palette().panel);
      drawTools(gui, shell(), bar.grown(-gui.px(2)), commands);
    };
    draw(gui.wide() ? cutRight(room, gui.px(76)) : cutBottom(room, gui.px(62)), tools());
    draw(gui.wide() ? cutLeft(room, gui.px(64)) : cutBottom(room, gui.px(62)), brushes());
  }

  void drawToolOptions(Gui& gui, Rect rect) {
    gui.cover(rect);
    if (board_.tool() == Tool::Select) return drawTools(gui, shell(), rect, selectionCommands());
    if (board_.brush().kind == Brush::Kind::Pusher) {
      bool several = board_.allowsSeveralPushers();
      toggle(gui, noWiderThan(rect, gui.px(200)), specOf(CommandId::SeveralPushers).label, several);
      return board_.allowSeveralPushers(several);
    }
    if (board_.brush().kind != Brush::Kind::Tag && !paintsLocks()) return;
    rect = noWiderThan(rect, gui.px(200));
    if (iconButton(gui, cutLeft(rect, rect.height()), specOf(CommandId::PreviousTag).label,
                   "remove"))
      stepTag(-1);
    if (iconButton(gui, cutRight(rect, rect.height()), specOf(CommandId::NextTag).label, "add"))
      stepTag(1);
    const crates::Lock lock = board_.brush().lock;
    if (paintsLocks()) {
      gui.picture(gui.canvas().art(emblemOf(lock), gui.px(22)),
                  Rect::around(cutLeft(rect, gui.px(36)).centre(), vec2(gui.px(22), gui.px(22))),
                  colorOf(lock));
    }
    gui.text(rect,
             paintsLocks() ? fmt::format("Lock {}", indexOf(lock))
                           : fmt::format("Tag {}", static_cast<int>(board_.brush().tag)),
             {Font::Strong, Align::Centre});
  }

  crates::DraftHistory history_;
  EditorBoard board_{history_};
  mutable LevelRecord record_;
  mutable std::optional<std::uint64_t> recordRevision_;
};

}  // namespace

std::shared_ptr<Screen> makeCrateEditor(Shell& shell, const StoredDraft& start) {
  return std::make_shared<EditorScreen>(shell, start);
}

}  // namespace nudge::ui

#include "ui/crates/editor_screen.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "ui/crates/board_menu.h"
#include "ui/crates/editor_board.h"
#include "ui/editing/draft_keeper.h"
#include "ui/play/banners.h"
#include "ui/play/play_screen.h"
#include "ui/sheets/help_sheet.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

using crates::Brush;
using Home = Command::Home;
using Look = ButtonStyle::Look;
using Tool = EditorBoard::Tool;

std::vector<HelpLine> editorHelp() {
  return {{"Pointing"},
          {"Draw", "Tap or drag; tapping the same thing again removes it"},
          {"Rectangle", "Drag from corner to corner; walls make a room"},
          {"Select and move", "Drag out a selection, then drag the selection"},
          {"Look around", "Two fingers, the wheel or the right button"},
          {"Without a mouse", "The arrow keys move a cursor, and Space taps"}};
}

class EditorScreen final : public Screen {
 public:
  EditorScreen(Shell& shell, const StoredDraft& start)
      : shell_(shell), editor_(crates::Draft::of(start.level)), keeper_(shell, start) {}

  void draw(Gui& gui) override {
    keepWork();
    Rect room = gui.screen();
    drawHeader(gui, room);
    drawSavingFailure(gui, shell_.workspace(), room);
    drawRemarks(gui, cutTop(room, gui.px(gui.narrow() ? 52 : 36)));
    drawToolbar(gui, room);
    drawToolOptions(gui, noWiderThan(cutBottom(room, gui.px(56)), gui.px(420)));
    board_.draw(gui, room);
  }

  void onKey(const KeyEvent& key) override {
    if (key.is("Escape") && board_.hasSelection()) return board_.deselect();
    if (!runCommandOf(key, allCommands(), shell_)) board_.onKey(key);
    keepWork();
  }

  void onGesture(const Gesture& gesture) override { board_.onGesture(gesture); }
  Viewport* viewport() override { return &board_.viewport(); }
  bool busy() const override { return keptRevision_ != editor_.revision(); }
  std::optional<std::vector<std::string>> draftRows() const override {
    return editor_.draft().board.rows();
  }

 private:
  void keepWork() {
    if (changed(keptRevision_, editor_.revision())) keeper_.update(editor_.draft().toRecord());
  }

  bool playable() { return std::ranges::none_of(board_.remarks(), &crates::Remark::preventsPlay); }

  void test() {
    shell_.workspace().beginTrial(editor_.draft().toRecord());
    shell_.enter(std::make_shared<PlayScreen>(shell_, [this] {
      if (const auto solution = shell_.workspace().endTrial()) adopt(*solution);
      shell_.leaveScreen();
    }));
  }

  // A level that has been won in a test gets that solution, unless it has one.
  void adopt(const std::string& solution) {
    const LevelRecord level = editor_.draft().toRecord();
    if (std::ranges::any_of(level.games, [&](const SavedGame& game) {
          return replayStored(*level.setup, game.moves).solved;
        }))
      return;
    editor_.change([&](crates::Draft& draft) { draft.games.push_back({"Solution", solution}); });
  }

  Commands brushes() {
    const auto brush = [this](std::string_view label, std::string_view icon, std::string_view key,
                              Brush::Kind kind) {
      const bool chosen = board_.brush().kind == kind && board_.tool() != Tool::Select;
      return Command{label,
                     icon,
                     key,
                     Home::Toolbar,
                     [this, kind] { board_.setBrush({kind, board_.brush().tag}); },
                     true,
                     chosen};
    };
    return {brush("Wall", "wall", "1", Brush::Kind::Wall),
            brush("Crate", "crate", "2", Brush::Kind::Crate),
            brush("Goal", "goal", "3", Brush::Kind::Goal),
            brush("Pusher", "pusher", "4", Brush::Kind::Pusher),
            brush("Tag", "tag", "5", Brush::Kind::Tag),
            brush("Erase", "erase", "6", Brush::Kind::Erase)};
  }

  Commands tools() {
    const auto tool = [this](std::string_view label, std::string_view icon, std::string_view key,
                             Tool which) {
      return Command{label,
                     icon,
                     key,
                     Home::Toolbar,
                     [this, which] { board_.setTool(which); },
                     true,
                     board_.tool() == which};
    };
    const auto menu = [this] {
      shell_.show(makeMenu(shell_, "Board", commandsAt(Home::Menu, allCommands())));
    };
    return {
        tool("Draw", "edit", "d", Tool::Draw),
        tool("Rectangle", "rectangle", "r", Tool::Rectangle),
        tool("Select", "select", "s", Tool::Select),
        {"Undo", "undo", "z|ctrl+z", Home::Toolbar, [this] { editor_.undo(); }, editor_.canUndo()},
        {"Redo", "redo", "y|ctrl+y|ctrl+shift+z", Home::Toolbar, [this] { editor_.redo(); },
         editor_.canRedo()},
        {"Board", "menu", "m", Home::Toolbar, menu}};
  }

  Commands selectionCommands() {
    const auto cut = [this] {
      board_.copy();
      board_.eraseSelection();
    };
    return {{"Copy", "copy", "ctrl+c", Home::Toolbar, [this] { board_.copy(); }},
            {"Cut", "cut", "ctrl+x", Home::Toolbar, cut, board_.hasSelection()},
            {"Paste", "paste", "ctrl+v", Home::Toolbar, [this] { board_.paste(); }},
            {"Delete", "delete", "Delete|Backspace", Home::Toolbar,
             [this] { board_.eraseSelection(); }, board_.hasSelection()},
            {"Select all", "select", "ctrl+a", Home::Toolbar, [this] { board_.selectAll(); }}};
  }

  Commands allCommands() {
    Commands all =
        joined({brushes(), tools(), selectionCommands(), boardCommands(shell_, editor_)});
    all.insert(
        all.end(),
        {
            {"Next tag", {}, ".", Home::KeysOnly, [this] { stepTag(1); }},
            {"Previous tag", {}, ",", Home::KeysOnly, [this] { stepTag(-1); }},
            {"Fit to window",
             {},
             "0|Keypad 0",
             Home::KeysOnly,
             [this] { board_.viewport().camera().fit(); }},
            {"Test", {}, "t|F5", Home::KeysOnly, [this] { test(); }, playable()},
            {"Save", {}, "ctrl+s", Home::KeysOnly, [this] { keeper_.save(); }},
            {"Save elsewhere…", "save", "ctrl+shift+s", Home::Menu, [this] { keeper_.saveAs(); }},
            {"Done", {}, "Escape", Home::KeysOnly, [this] { keeper_.leave(); }},
            {"Help", "help", "F1", Home::Menu,
             [this] { shell_.show(makeHelp(shell_, editorHelp(), allCommands())); }},
        });
    return all;
  }

  // Other programs read 99 as "no tag".
  void stepTag(int by) {
    constexpr int kHighestTag = 98;
    const int tag = std::clamp(static_cast<int>(board_.brush().tag) + by, 1, kHighestTag);
    board_.setBrush({Brush::Kind::Tag, static_cast<crates::Tag>(tag)});
  }

  void drawHeader(Gui& gui, Rect& room) {
    Rect bar = cutTop(room, gui.px(56));
    gui.panel(bar, gui.palette().panel);
    bar = inset(bar, gui.px(6), gui.px(4));
    if (button(gui, cutLeft(bar, gui.px(kTouchSize)), "Done", {Look::IconOnly, "previous"}))
      keeper_.leave();
    if (button(gui, cutRight(bar, gui.px(80)), "Save",
               {keeper_.unsaved() ? Look::Primary : Look::Filled}))
      shell_.later([this] { keeper_.save(); });
    if (button(gui, cutRight(bar, gui.px(88)), "Test", {Look::Filled, "play", {}, playable()}))
      shell_.later([this] { test(); });
    Camera& camera = board_.viewport().camera();
    if (!camera.fitted() &&
        button(gui, cutRight(bar, gui.px(kTouchSize)), "Fit", {Look::IconOnly, "fit"}))
      camera.fit();

    const crates::Draft& draft = editor_.draft();
    if (hotspot(gui, bar, "Rename").pressed)
      shell_.later(boardCommands(shell_, editor_).front().action);
    bar = inset(bar, gui.px(8), gui.px(2));
    gui.text(cutTop(bar, gui.px(26)), draft.title.empty() ? "Untitled level" : draft.title,
             {Font::Title});
    const std::string author = draft.author.empty() ? "" : "  ·  " + draft.author;
    gui.text(bar,
             fmt::format("Editing  ·  {} × {}{}", draft.board.size().width,
                         draft.board.size().height, author),
             {Font::Small, Align::Left, gui.palette().quietText});
  }

  void drawRemarks(Gui& gui, Rect rect) {
    std::vector<std::string> sentences;
    for (const crates::Remark& remark : board_.remarks())
      sentences.push_back(toUpper(remark.text.front()) + remark.text.substr(1) + '.');
    const std::string text = sentences.empty() ? "Ready to test." : join(sentences, " ");
    if (changed(lastRemarks_, text)) shell_.noteMessage(text);
    gui.cover(rect);
    gui.paragraph(inset(rect, gui.px(12), 0), text,
                  {Font::Body, Align::Centre,
                   sentences.empty() ? gui.palette().success : gui.palette().warning});
  }

  void drawToolbar(Gui& gui, Rect& room) {
    const bool twoRows = room.width() < gui.px(920);
    Rect bar = cutBottom(room, gui.px(twoRows ? 128 : 68));
    gui.panel(bar, gui.palette().panel);
    bar = inset(bar, gui.px(6), gui.px(4));
    const float width = gui.px(6 * 76);
    drawTools(gui, shell_, twoRows ? cutTop(bar, bar.height() / 2) : cutLeft(bar, width),
              brushes());
    drawTools(gui, shell_, twoRows ? bar : cutRight(bar, width), tools());
  }

  void drawToolOptions(Gui& gui, Rect rect) {
    gui.cover(rect);
    if (board_.tool() == Tool::Select) return drawTools(gui, shell_, rect, selectionCommands());
    if (board_.brush().kind != Brush::Kind::Tag) return;
    rect = noWiderThan(inset(rect, 0, gui.px(6)), gui.px(200));
    if (button(gui, cutLeft(rect, rect.height()), "Previous tag", {Look::IconOnly, "remove"}))
      stepTag(-1);
    if (button(gui, cutRight(rect, rect.height()), "Next tag", {Look::IconOnly, "add"})) stepTag(1);
    gui.text(rect, fmt::format("Tag {}", static_cast<int>(board_.brush().tag)),
             {Font::Strong, Align::Centre});
  }

  Shell& shell_;
  crates::Editor editor_;
  EditorBoard board_{editor_};
  DraftKeeper keeper_;
  std::uint64_t keptRevision_ = 0;
  std::string lastRemarks_;
};

}  // namespace

std::shared_ptr<Screen> makeCrateEditor(Shell& shell, const StoredDraft& start) {
  return std::make_shared<EditorScreen>(shell, start);
}

LevelRecord blankCrateLevel(Tiling tiling) {
  return crates::Draft{
      crates::Board(tiling, tiling == Tiling::Triangle ? Size{17, 8} : Size{12, 9})}
      .toRecord();
}

}  // namespace nudge::ui

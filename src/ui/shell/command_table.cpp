#include "ui/shell/command_table.h"

#include <algorithm>
#include <array>

namespace nudge::ui {
namespace {

using Id = CommandId;
using Home = CommandSpec::Home;
constexpr bool kRepeats = true;

constexpr auto kTable = std::to_array<CommandSpec>({
    // Everywhere.
    {Id::Help, "help", "Help", "help", "F1", Home::Menu},
    {Id::FitToWindow, "fit-to-window", "Fit to window", "fit", "0|Keypad 0", Home::KeysOnly},
    {Id::ZoomIn, "zoom-in", "Zoom in", "", "=|shift+=|+|Keypad +|ctrl+=", Home::Explained,
     kRepeats},
    {Id::ZoomOut, "zoom-out", "Zoom out", "", "-|Keypad -|ctrl+-", Home::Explained, kRepeats},
    {Id::FullScreen, "full-screen", "Full screen", "fit", "F11|f", Home::Menu},
    {Id::LeaveFullScreen, "leave-full-screen", "Leave full screen", "fit", "F11|f", Home::Menu},

    // The timeline.
    {Id::Undo, "undo", "Undo", "undo", "z|ctrl+z|Backspace|u", Home::Toolbar, kRepeats},
    {Id::Redo, "redo", "Redo", "redo", "y|ctrl+y|ctrl+shift+z", Home::Toolbar, kRepeats},
    {Id::Restart, "restart", "Restart", "restart", "r", Home::Toolbar},
    {Id::Again, "again", "Again: the next crate to the last area", "", "c", Home::KeysOnly},
    {Id::Finish, "finish", "Finish, when it is offered", "", "Return|Keypad Enter", Home::KeysOnly},
    {Id::BackOneMove, "back-one-move", "Back one move", "", "shift+z", Home::KeysOnly, kRepeats},
    {Id::ForwardOneMove, "forward-one-move", "Forward one move", "", "shift+y", Home::KeysOnly,
     kRepeats},
    {Id::TimelineStart, "timeline-start", "Start of the timeline", "", "Home", Home::KeysOnly},
    {Id::TimelineEnd, "timeline-end", "End of the timeline", "", "End", Home::KeysOnly},
    {Id::PlayTimeline, "play-timeline", "Play or pause the timeline", "", "ctrl+p", Home::KeysOnly},
    {Id::Lines, "lines", "Lines", "lines", "shift+l", Home::Toolbar},
    {Id::SwitchLine, "switch-line", "Switch line", "switch", "x", Home::KeysOnly},
    {Id::Bookmark, "bookmark", "Drop a bookmark", "bookmark", "b", Home::KeysOnly},
    {Id::NextBookmark, "next-bookmark", "Next bookmark", "", "shift+b", Home::KeysOnly},
    {Id::Join, "join", "Join the two ends, where they meet", "", "j", Home::KeysOnly},

    // Playing.
    {Id::Menu, "menu", "Menu", "menu", "m|Escape", Home::Toolbar},
    {Id::Cancel, "cancel", "Stop a search, or let go", "", "Escape", Home::Explained},
    {Id::Continue, "continue", "Go on from a win", "", "Return|Keypad Enter", Home::Explained},
    {Id::Hint, "hint", "Hint", "hint", "h", Home::Toolbar},
    {Id::PlayRestOfHint, "play-rest-of-hint", "Play the rest of a hint", "", "shift+h",
     Home::KeysOnly},
    {Id::GoBack, "go-back", "Back to before the loss", "", "shift+Backspace", Home::KeysOnly},
    {Id::Shorten, "shorten", "Shorten a solution", "", "shift+o", Home::KeysOnly},
    {Id::Plan, "plan", "Plan", "plan", "F3", Home::Toolbar},
    {Id::NextPiece, "next-piece", "Take the next piece", "", "Tab", Home::Explained},

    // Single steps. Where there are slants, they come first and so get the keys W, A and S.
    {Id::StepLeft, "step-left", "Step left", "", "Left|a|Keypad 4", Home::Explained, kRepeats},
    {Id::StepRight, "step-right", "Step right", "", "Right|d|Keypad 6", Home::Explained, kRepeats},
    {Id::StepUp, "step-up", "Step up", "", "Up|w|Keypad 8", Home::Explained, kRepeats},
    {Id::StepDown, "step-down", "Step down", "", "Down|s|Keypad 2", Home::Explained, kRepeats},
    {Id::StepUpLeft, "step-up-left", "Step up and left", "", "q|Keypad 7|shift+Left",
     Home::Explained, kRepeats},
    {Id::StepUpRight, "step-up-right", "Step up and right", "", "w|Keypad 9|shift+Up",
     Home::Explained, kRepeats},
    {Id::StepDownLeft, "step-down-left", "Step down and left", "", "a|Keypad 1|shift+Down",
     Home::Explained, kRepeats},
    {Id::StepDownRight, "step-down-right", "Step down and right", "", "s|Keypad 3|shift+Right",
     Home::Explained, kRepeats},

    // A puzzle's tools, and then its offers.
    {Id::Choice1, "choice-1", "Choice 1", "", "1", Home::Explained},
    {Id::Choice2, "choice-2", "Choice 2", "", "2", Home::Explained},
    {Id::Choice3, "choice-3", "Choice 3", "", "3", Home::Explained},
    {Id::Choice4, "choice-4", "Choice 4", "", "4", Home::Explained},
    {Id::Choice5, "choice-5", "Choice 5", "", "5", Home::Explained},
    {Id::Choice6, "choice-6", "Choice 6", "", "6", Home::Explained},
    {Id::Choice7, "choice-7", "Choice 7", "", "7", Home::Explained},
    {Id::Choice8, "choice-8", "Choice 8", "", "8", Home::Explained},
    {Id::Choice9, "choice-9", "Choice 9", "", "9", Home::Explained},

    // The cursor of the keyboard and of a game controller.
    {Id::ShowCursor, "show-cursor", "Show a cursor", "", "Space|shift+Space", Home::Explained},
    {Id::HideCursor, "hide-cursor", "Hide the cursor", "", "Escape", Home::Explained},
    {Id::TapAtCursor, "tap-at-cursor", "Tap at the cursor", "", "Space", Home::Explained},
    {Id::HoldAtCursor, "hold-at-cursor", "Press at the cursor", "", "shift+Space", Home::Explained},
    {Id::CursorLeft, "cursor-left", "Cursor left", "", "Left", Home::Explained, kRepeats},
    {Id::CursorRight, "cursor-right", "Cursor right", "", "Right", Home::Explained, kRepeats},
    {Id::CursorUp, "cursor-up", "Cursor up", "", "Up", Home::Explained, kRepeats},
    {Id::CursorDown, "cursor-down", "Cursor down", "", "Down", Home::Explained, kRepeats},
    {Id::NextStop, "next-stop", "Jump to the next piece or target", "", "ctrl+Tab", Home::Explained,
     kRepeats},
    {Id::PreviousStop, "previous-stop", "Jump to the previous piece or target", "",
     "ctrl+shift+Tab", Home::Explained, kRepeats},
    {Id::JumpLeft, "jump-left", "Jump left", "", "ctrl+shift+Left", Home::Explained, kRepeats},
    {Id::JumpRight, "jump-right", "Jump right", "", "ctrl+shift+Right", Home::Explained, kRepeats},
    {Id::JumpUp, "jump-up", "Jump up", "", "ctrl+shift+Up", Home::Explained, kRepeats},
    {Id::JumpDown, "jump-down", "Jump down", "", "ctrl+shift+Down", Home::Explained, kRepeats},
    {Id::BeginDrag, "begin-drag", "Begin to drag out track", "", "ctrl+Space", Home::Explained},
    {Id::EndDrag, "end-drag", "End the drag", "", "ctrl+Space|Space", Home::Explained},

    // The view.
    {Id::View, "view", "View…", "eye", "shift+v", Home::Menu},
    {Id::TurnViewRight, "turn-view-right", "Rotate the view right", "rotate", "]", Home::KeysOnly},
    {Id::TurnViewLeft, "turn-view-left", "Rotate the view left", "restart", "[", Home::KeysOnly},
    {Id::MirrorView, "mirror-view", "Mirror the view left to right", "mirror", "\\",
     Home::KeysOnly},
    {Id::FlipView, "flip-view", "Flip the view top to bottom", "flip", "shift+\\", Home::KeysOnly},
    {Id::ResetView, "reset-view", "View the level as written", "square", "ctrl+0", Home::KeysOnly},

    // The cars of a rail level.
    {Id::RunCars, "run-cars", "Run or pause the cars", "", "Return|Keypad Enter", Home::Explained},
    {Id::ResetCars, "reset-cars", "Cars back to the start", "", "shift+Return|shift+d",
     Home::Explained},
    {Id::BackOneTick, "back-one-tick", "Back one tick", "", ",", Home::Explained, kRepeats},
    {Id::ForwardOneTick, "forward-one-tick", "Forward one tick", "", ".", Home::Explained,
     kRepeats},

    // The plan debugger.
    {Id::DebuggerBack, "debugger-back", "Step back", "", ",", Home::Explained, kRepeats},
    {Id::DebuggerForward, "debugger-forward", "Step forward", "", ".", Home::Explained, kRepeats},
    {Id::DebuggerPlay, "debugger-play", "Play or pause", "", "/", Home::Explained},
    {Id::DebuggerNextPage, "debugger-next-page", "Next page", "", "Tab", Home::Explained},
    {Id::NextCandidate, "next-candidate", "Select the next candidate", "", "j", Home::Explained,
     kRepeats},
    {Id::PreviousCandidate, "previous-candidate", "Select the previous candidate", "", "k",
     Home::Explained, kRepeats},
    {Id::OpenCandidate, "open-candidate", "Open or close a candidate", "", "o", Home::Explained},
    {Id::PauseBeforeRunning, "pause-before-running", "Pause before running", "", "b",
     Home::Explained},

    // Levels.
    {Id::Map, "map", "Map", "map", "shift+m", Home::Toolbar},
    {Id::Levels, "levels", "Levels", "levels", "l", Home::Toolbar},
    {Id::NewPuzzle, "new-puzzle", "New puzzle…", "dice", "ctrl+g", Home::Menu},
    {Id::PuzzleOfTheDay, "puzzle-of-the-day", "Puzzle of the day", "star", "ctrl+d", Home::Menu},
    {Id::PreviousLevel, "previous-level", "Previous level", "", "PageUp|p", Home::KeysOnly,
     kRepeats},
    {Id::NextLevel, "next-level", "Next level", "", "PageDown|n", Home::KeysOnly, kRepeats},
    {Id::NextUnsolved, "next-unsolved", "Next unsolved", "next", "shift+n", Home::Menu},
    {Id::Solutions, "solutions", "Solutions", "solved", "F4", Home::Menu},
    {Id::AboutLevel, "about-level", "About this level", "info", "i", Home::Menu},
    {Id::PlayForward, "play-forward", "Play forward", "reverse", "v", Home::Menu},
    {Id::PlayInReverse, "play-in-reverse", "Play in reverse", "reverse", "v", Home::Menu},
    {Id::EditLevel, "edit-level", "Edit this level", "edit", "e", Home::Menu},
    {Id::NewLevel, "new-level", "New level…", "add", "ctrl+n", Home::Menu},
    {Id::RecoverLevel, "recover-level", "Recover unsaved level", "restart", "ctrl+r", Home::Menu},
    {Id::ReadAsTiling, "read-as-tiling", "Tiling…", "hex", "g", Home::Menu},
    {Id::ReadAsEncoding, "read-as-encoding", "Encoding…", "info", "shift+g", Home::Menu},
    {Id::BackToEditor, "back-to-editor", "Editor", "edit", "e|t|F5|Escape", Home::Toolbar},

    // Files and the clipboard.
    {Id::Open, "open", "Open…", "folder", "ctrl+o", Home::Menu},
    {Id::Export, "export", "Export…", "export", "ctrl+e", Home::Menu},
    {Id::Paste, "paste", "Paste", "paste", "ctrl+v", Home::Menu},
    {Id::CopyBoard, "copy-board", "Copy board", "copy", "ctrl+c", Home::Menu},
    {Id::CopyPosition, "copy-position", "Copy position", "copy", "ctrl+shift+c", Home::Menu},
    {Id::CopyMoves, "copy-moves", "Copy moves", "copy", "ctrl+m", Home::Menu},
    {Id::AddToLibrary, "add-to-library", "Add to library…", "library", "ctrl+l", Home::Menu},
    {Id::ImportSolutions, "import-solutions", "Import solutions…", "import", "ctrl+i", Home::Menu},
    {Id::ExportRecord, "export-record", "Export my whole record…", "export", "ctrl+shift+e",
     Home::Menu},
    {Id::SolveCollection, "solve-collection", "Solve the collection…", "hint", "F7", Home::Menu},
    {Id::ShortenCollection, "shorten-collection", "Shorten the collection…", "tidy", "shift+F7",
     Home::Menu},

    // The window.
    {Id::Settings, "settings", "Settings", "settings", "F2", Home::Menu},
    {Id::Skin, "skin", "Choose a skin", "skin", "F9", Home::KeysOnly},
    {Id::Keys, "keys", "Change keys", "keyboard", "shift+F2", Home::KeysOnly},
    {Id::Assistance, "assistance", "Assistance…", "assist", "F6", Home::Menu},
    {Id::Mute, "mute", "Mute", "mute", "F8", Home::Menu},
    {Id::Unmute, "unmute", "Unmute", "sound", "F8", Home::Menu},

    // Every editor.
    {Id::UndoEdit, "undo-edit", "Undo", "undo", "z|ctrl+z", Home::Toolbar, kRepeats},
    {Id::RedoEdit, "redo-edit", "Redo", "redo", "y|ctrl+y|ctrl+shift+z", Home::Toolbar, kRepeats},
    {Id::BoardMenu, "board-menu", "Board", "menu", "m", Home::Toolbar},
    {Id::StartCursor, "start-cursor", "Show a cursor", "", "Space|Left|Right|Up|Down",
     Home::Explained},
    {Id::NextTool, "next-tool", "Next tool", "", "Tab", Home::KeysOnly},
    {Id::PreviousTool, "previous-tool", "Previous tool", "", "shift+Tab", Home::KeysOnly},
    {Id::Rename, "rename", "Title and author…", "info", "F2", Home::Menu},
    {Id::Test, "test", "Test", "", "t|F5", Home::KeysOnly},
    {Id::Save, "save", "Save", "", "ctrl+s", Home::KeysOnly},
    {Id::SaveElsewhere, "save-elsewhere", "Save elsewhere…", "save", "ctrl+shift+s", Home::Menu},
    {Id::Done, "done", "Done", "", "Escape", Home::KeysOnly},
    {Id::RotateRight, "rotate-right", "Rotate right", "rotate", "]", Home::Menu},
    {Id::RotateLeft, "rotate-left", "Rotate left", "restart", "[", Home::Menu},
    {Id::MirrorLeftToRight, "mirror-left-to-right", "Mirror left to right", "mirror", "h",
     Home::Menu},
    {Id::MirrorTopToBottom, "mirror-top-to-bottom", "Mirror top to bottom", "flip", "v",
     Home::Menu},

    // The editor of crates.
    {Id::WallBrush, "wall-brush", "Wall", "wall", "1", Home::Toolbar},
    {Id::CrateBrush, "crate-brush", "Crate", "crates", "2", Home::Toolbar},
    {Id::GoalBrush, "goal-brush", "Goal", "goal", "3", Home::Toolbar},
    {Id::PusherBrush, "pusher-brush", "Pusher", "pusher", "4", Home::Toolbar},
    {Id::TagBrush, "tag-brush", "Tag", "tag", "5", Home::Toolbar},
    {Id::EraseBrush, "erase-brush", "Erase", "erase", "6", Home::Toolbar},
    {Id::KeyBrush, "key-brush", "Key", "key", "7", Home::Toolbar},
    {Id::DoorBrush, "door-brush", "Door", "door", "8", Home::Toolbar},
    {Id::SeveralPushers, "several-pushers", "Several pushers", "", "shift+p", Home::KeysOnly},
    {Id::NextTag, "next-tag", "Next tag", "", ".", Home::KeysOnly, kRepeats},
    {Id::PreviousTag, "previous-tag", "Previous tag", "", ",", Home::KeysOnly, kRepeats},
    {Id::DrawTool, "draw-tool", "Draw", "edit", "d", Home::Toolbar},
    {Id::RectangleTool, "rectangle-tool", "Rectangle", "rectangle", "r", Home::Toolbar},
    {Id::SelectTool, "select-tool", "Select", "select", "s", Home::Toolbar},
    {Id::CopySelection, "copy-selection", "Copy", "copy", "ctrl+c", Home::Toolbar},
    {Id::CutSelection, "cut-selection", "Cut", "cut", "ctrl+x", Home::Toolbar},
    {Id::PasteSelection, "paste-selection", "Paste", "paste", "ctrl+v", Home::Toolbar},
    {Id::DeleteSelection, "delete-selection", "Delete", "delete", "Delete|Backspace",
     Home::Toolbar},
    {Id::SelectAll, "select-all", "Select all", "select", "ctrl+a", Home::Toolbar},
    {Id::Deselect, "deselect", "Deselect", "", "Escape", Home::Explained},
    {Id::ChangeTiling, "change-tiling", "Tiling", "hex", "g", Home::Menu},
    {Id::Resize, "resize", "Size", "fit", "b", Home::Menu},
    {Id::Trim, "trim", "Trim", "crop", "shift+t", Home::Menu},
    {Id::Enclose, "enclose", "Enclose", "rectangle", "shift+e", Home::Menu},
    {Id::Normalize, "normalize", "Normalize", "erase", "shift+n", Home::Menu},
    {Id::Tidy, "tidy", "Tidy", "tidy", "shift+d", Home::Menu},

    // The editor of a puzzle with edit tools.
    {Id::NextVariant, "next-variant", "Next colour or number", "", ".", Home::KeysOnly},
    {Id::UseTool, "use-tool", "Use a tool that needs no cell", "", "Return", Home::KeysOnly},
    {Id::TapLeftSide, "tap-left-side", "Tap the left side", "", "shift+Left", Home::Explained},
    {Id::TapRightSide, "tap-right-side", "Tap the right side", "", "shift+Right", Home::Explained},
    {Id::TapTopSide, "tap-top-side", "Tap the top side", "", "shift+Up", Home::Explained},
    {Id::TapBottomSide, "tap-bottom-side", "Tap the bottom side", "", "shift+Down",
     Home::Explained},
});

using Screens = CommandGroup::Screens;

constexpr auto kGroups = std::to_array<CommandGroup>({
    {Id::Help, "Everywhere", Screens::All},
    {Id::Undo, "The timeline", Screens::Play},
    {Id::Menu, "Playing", Screens::Play},
    {Id::StepLeft, "Single steps", Screens::Play},
    {Id::Choice1, "A puzzle's tools and buttons", Screens::Play},
    {Id::ShowCursor, "The cursor", Screens::All},
    {Id::View, "The view", Screens::Play},
    {Id::RunCars, "The cars of a rail level", Screens::Play},
    {Id::DebuggerBack, "The plan debugger", Screens::Play},
    {Id::Map, "Levels", Screens::Play},
    {Id::Open, "Files and the clipboard", Screens::Play},
    {Id::Settings, "The window", Screens::Play},
    {Id::UndoEdit, "Every editor", Screens::Editors},
    {Id::WallBrush, "The editor of crates", Screens::CrateEditor},
    {Id::NextVariant, "The editors of ice and rails", Screens::ToolEditor},
});

constexpr bool isInOrderOfIds() {
  for (std::size_t row = 0; row < kTable.size(); ++row) {
    if (kTable[row].id != static_cast<Id>(row)) return false;
  }
  return kTable.back().id == Id::TapBottomSide;
}
static_assert(isInOrderOfIds());

}  // namespace

std::span<const CommandSpec> commandTable() { return kTable; }

const CommandSpec& specOf(CommandId id) { return kTable.at(static_cast<std::size_t>(id)); }

const CommandGroup& groupOf(CommandId id) {
  return *std::prev(std::ranges::upper_bound(kGroups, id, {}, &CommandGroup::first));
}

}  // namespace nudge::ui

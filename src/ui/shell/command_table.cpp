#include "ui/shell/command_table.h"

#include <algorithm>
#include <array>

namespace nudge::ui {
namespace {

using Id = CommandId;
using Help = CommandSpec::Help;
constexpr bool kRepeats = true;

constexpr auto kTable = std::to_array<CommandSpec>({
    // Everywhere.
    {Id::Help, "help", "Help", "help", "F1"},
    {Id::FitToWindow, "fit-to-window", "Fit to window", "fit", "0|Keypad 0"},
    {Id::ZoomIn, "zoom-in", "Zoom in", "add", "=|shift+=|+|Keypad +|ctrl+=", Help::Explained,
     kRepeats},
    {Id::ZoomOut, "zoom-out", "Zoom out", "remove", "-|Keypad -|ctrl+-", Help::Explained, kRepeats},
    {Id::FullScreen, "full-screen", "Full screen", "fit", "F11|f"},
    {Id::LeaveFullScreen, "leave-full-screen", "Leave full screen", "fit", "F11|f"},
    {Id::Quit, "quit", "Quit", "quit", "ctrl+q"},

    // The timeline.
    {Id::Undo, "undo", "Undo", "undo", "z|ctrl+z|Backspace|u", Help::Listed, kRepeats},
    {Id::Redo, "redo", "Redo", "redo", "y|ctrl+y|ctrl+shift+z", Help::Listed, kRepeats},
    {Id::Restart, "restart", "Restart", "restart", "r"},
    {Id::Again, "again", "Again", "again", "c"},
    {Id::Finish, "finish", "Finish", "check", "Return|Keypad Enter"},
    {Id::BackOneMove, "back-one-move", "Back one move", "step-back", "shift+z", Help::Listed,
     kRepeats},
    {Id::ForwardOneMove, "forward-one-move", "Forward one move", "step-forward", "shift+y",
     Help::Listed, kRepeats},
    {Id::TimelineStart, "timeline-start", "Start of the timeline", "step-back", "Home"},
    {Id::TimelineEnd, "timeline-end", "End of the timeline", "step-forward", "End"},
    {Id::PlayTimeline, "play-timeline", "Replay", "play", "ctrl+p"},
    {Id::ReplaySpeed, "replay-speed", "Change the speed of replay", "play", "shift+p"},
    {Id::GoToMove, "go-to-move", "Go to move…", "goal", "ctrl+j"},
    {Id::Lines, "lines", "Lines", "lines", "shift+l"},
    {Id::SwitchLine, "switch-line", "Switch line", "switch", "x"},
    {Id::Bookmark, "bookmark", "Drop a bookmark", "bookmark", "b"},
    {Id::NextBookmark, "next-bookmark", "Next bookmark", "bookmark", "shift+b"},
    {Id::Join, "join", "Join the two ends", "reverse", "j"},

    // Playing.
    {Id::Menu, "menu", "Menu", "menu", "m|Escape"},
    {Id::Cancel, "cancel", "Stop a search, or let go", "", "Escape", Help::Explained},
    {Id::Continue, "continue", "Go on from a win", "", "Return|Keypad Enter", Help::Explained},
    {Id::Hint, "hint", "Hint", "hint", "h"},
    {Id::PlayRestOfHint, "play-rest-of-hint", "Play the rest of a hint", "hint", "shift+h"},
    {Id::GoBack, "go-back", "Back to before the loss", "undo", "shift+Backspace"},
    {Id::Shorten, "shorten", "Shorten…", "tidy", "shift+o"},
    {Id::Plan, "plan", "Plan", "plan", "F3"},
    {Id::NextPiece, "next-piece", "Take the next pusher or critter", "", "Tab", Help::Explained},

    // Single steps. Where there are slants, they come first and so get the keys W, A and S.
    {Id::StepLeft, "step-left", "Step left", "", "Left|a|Keypad 4", Help::Explained, kRepeats},
    {Id::StepRight, "step-right", "Step right", "", "Right|d|Keypad 6", Help::Explained, kRepeats},
    {Id::StepUp, "step-up", "Step up", "", "Up|w|Keypad 8", Help::Explained, kRepeats},
    {Id::StepDown, "step-down", "Step down", "", "Down|s|Keypad 2", Help::Explained, kRepeats},
    {Id::StepUpLeft, "step-up-left", "Step up and left", "", "q|Keypad 7|shift+Left",
     Help::Explained, kRepeats},
    {Id::StepUpRight, "step-up-right", "Step up and right", "", "w|Keypad 9|shift+Up",
     Help::Explained, kRepeats},
    {Id::StepDownLeft, "step-down-left", "Step down and left", "", "a|Keypad 1|shift+Down",
     Help::Explained, kRepeats},
    {Id::StepDownRight, "step-down-right", "Step down and right", "", "s|Keypad 3|shift+Right",
     Help::Explained, kRepeats},

    // A puzzle's tools, and then its offers.
    {Id::Choice1, "choice-1", "Choice 1", "", "1", Help::Explained},
    {Id::Choice2, "choice-2", "Choice 2", "", "2", Help::Explained},
    {Id::Choice3, "choice-3", "Choice 3", "", "3", Help::Explained},
    {Id::Choice4, "choice-4", "Choice 4", "", "4", Help::Explained},
    {Id::Choice5, "choice-5", "Choice 5", "", "5", Help::Explained},
    {Id::Choice6, "choice-6", "Choice 6", "", "6", Help::Explained},
    {Id::Choice7, "choice-7", "Choice 7", "", "7", Help::Explained},
    {Id::Choice8, "choice-8", "Choice 8", "", "8", Help::Explained},
    {Id::Choice9, "choice-9", "Choice 9", "", "9", Help::Explained},

    // The cursor of the keyboard and of a game controller.
    {Id::ShowCursor, "show-cursor", "Show a cursor", "", "Space|shift+Space", Help::Explained},
    {Id::HideCursor, "hide-cursor", "Hide the cursor", "", "Escape", Help::Explained},
    {Id::TapAtCursor, "tap-at-cursor", "Tap at the cursor", "", "Space", Help::Explained},
    {Id::HoldAtCursor, "hold-at-cursor", "Press at the cursor", "", "shift+Space", Help::Explained},
    {Id::CursorLeft, "cursor-left", "Cursor left", "", "Left", Help::Explained, kRepeats},
    {Id::CursorRight, "cursor-right", "Cursor right", "", "Right", Help::Explained, kRepeats},
    {Id::CursorUp, "cursor-up", "Cursor up", "", "Up", Help::Explained, kRepeats},
    {Id::CursorDown, "cursor-down", "Cursor down", "", "Down", Help::Explained, kRepeats},
    {Id::NextStop, "next-stop", "Jump to the next thing to tap", "", "ctrl+Tab", Help::Explained,
     kRepeats},
    {Id::PreviousStop, "previous-stop", "Jump to the previous thing to tap", "", "ctrl+shift+Tab",
     Help::Explained, kRepeats},
    {Id::JumpLeft, "jump-left", "Jump left", "", "ctrl+shift+Left", Help::Explained, kRepeats},
    {Id::JumpRight, "jump-right", "Jump right", "", "ctrl+shift+Right", Help::Explained, kRepeats},
    {Id::JumpUp, "jump-up", "Jump up", "", "ctrl+shift+Up", Help::Explained, kRepeats},
    {Id::JumpDown, "jump-down", "Jump down", "", "ctrl+shift+Down", Help::Explained, kRepeats},
    {Id::BeginDrag, "begin-drag", "Begin to drag out track", "", "ctrl+Space", Help::Explained},
    {Id::EndDrag, "end-drag", "End the drag", "", "ctrl+Space|Space", Help::Explained},

    // The view.
    {Id::View, "view", "View options…", "eye", "shift+v"},
    {Id::TurnViewRight, "turn-view-right", "Rotate the view right", "rotate", "]"},
    {Id::TurnViewLeft, "turn-view-left", "Rotate the view left", "restart", "["},
    {Id::MirrorView, "mirror-view", "Mirror the view left to right", "mirror", "\\"},
    {Id::FlipView, "flip-view", "Flip the view top to bottom", "flip", "shift+\\"},
    {Id::ResetView, "reset-view", "View the level as written", "square", "ctrl+0"},

    // The cars of a rail level.
    {Id::RunCars, "run-cars", "Run or pause the cars", "train", "Return|Keypad Enter",
     Help::Explained},
    {Id::ResetCars, "reset-cars", "Cars back to the start", "", "shift+Return|shift+d",
     Help::Explained},
    {Id::BackOneTick, "back-one-tick", "Back one tick", "", ",", Help::Explained, kRepeats},
    {Id::ForwardOneTick, "forward-one-tick", "Forward one tick", "", ".", Help::Explained,
     kRepeats},

    // The plan debugger.
    {Id::DebuggerBack, "debugger-back", "Step back", "", ",", Help::Explained, kRepeats},
    {Id::DebuggerForward, "debugger-forward", "Step forward", "", ".", Help::Explained, kRepeats},
    {Id::DebuggerStepInto, "debugger-step-into", "Step into or out of a walk", "", ";",
     Help::Explained},
    {Id::DebuggerPlay, "debugger-play", "Play or pause", "", "/", Help::Explained},
    {Id::DebuggerNextPage, "debugger-next-page", "Next page", "", "Tab", Help::Explained},
    {Id::NextCandidate, "next-candidate", "Select the next candidate", "", "j", Help::Explained,
     kRepeats},
    {Id::PreviousCandidate, "previous-candidate", "Select the previous candidate", "", "k",
     Help::Explained, kRepeats},
    {Id::OpenCandidate, "open-candidate", "Open or close a candidate", "", "o", Help::Explained},
    {Id::PauseBeforeRunning, "pause-before-running", "Pause before running", "", "b",
     Help::Explained},

    // Levels.
    {Id::Map, "map", "Map", "map", "shift+m"},
    {Id::Levels, "levels", "Levels", "levels", "l"},
    {Id::NewPuzzle, "new-puzzle", "New puzzle…", "dice", "ctrl+g"},
    {Id::PuzzleOfTheDay, "puzzle-of-the-day", "Puzzle of the day", "calendar", "ctrl+d"},
    {Id::PreviousLevel, "previous-level", "Previous level", "previous", "PageUp|p", Help::Listed,
     kRepeats},
    {Id::NextLevel, "next-level", "Next level", "next", "PageDown|n", Help::Listed, kRepeats},
    {Id::NextUnsolved, "next-unsolved", "Next unsolved", "waiting", "shift+n"},
    {Id::Solutions, "solutions", "Solutions", "solved", "F4"},
    {Id::AboutLevel, "about-level", "About this level", "info", "i"},
    {Id::PlayForward, "play-forward", "Play forward", "reverse", "v"},
    {Id::PlayInReverse, "play-in-reverse", "Play in reverse", "reverse", "v"},
    {Id::EditLevel, "edit-level", "Edit this level", "edit", "e"},
    {Id::NewLevel, "new-level", "New level…", "add", "ctrl+n"},
    {Id::RecoverLevel, "recover-level", "Recover unsaved level", "restart", "ctrl+r"},
    {Id::ReadAsTiling, "read-as-tiling", "Tiling…", "hex", "g"},
    {Id::ReadAsEncoding, "read-as-encoding", "Encoding…", "info", "shift+g"},
    {Id::BackToEditor, "back-to-editor", "Editor", "edit", "e|t|F5|Escape"},

    // Files and the clipboard.
    {Id::Open, "open", "Open…", "folder", "ctrl+o"},
    {Id::Export, "export", "Export…", "export", "ctrl+e"},
    {Id::Paste, "paste", "Paste", "paste", "ctrl+v"},
    {Id::CopyBoard, "copy-board", "Copy board", "copy", "ctrl+c"},
    {Id::CopyPosition, "copy-position", "Copy position", "copy", "ctrl+shift+c"},
    {Id::CopyMoves, "copy-moves", "Copy moves", "copy", "ctrl+m"},
    {Id::AddToLibrary, "add-to-library", "Add to library…", "library", "ctrl+l"},
    {Id::ImportSolutions, "import-solutions", "Import solutions…", "import", "ctrl+i"},
    {Id::ExportRecord, "export-record", "Export my whole record…", "export", "ctrl+shift+e"},
    {Id::SolveCollection, "solve-collection", "Solve the collection…", "hint", "F7"},
    {Id::ShortenCollection, "shorten-collection", "Shorten the collection…", "tidy", "shift+F7"},

    // The window.
    {Id::Settings, "settings", "Settings", "settings", "F2"},
    {Id::ThemeAndVolume, "theme-and-volume", "Theme and volume…", "settings", "shift+F9"},
    {Id::Skin, "skin", "Choose a skin", "skin", "F9"},
    {Id::Keys, "keys", "Change keys", "keyboard", "shift+F2"},
    {Id::Assistance, "assistance", "Assistance…", "assist", "F6"},
    {Id::Mute, "mute", "Mute", "mute", "F8"},
    {Id::Unmute, "unmute", "Unmute", "sound", "F8"},
    {Id::AllTools, "all-tools", "Show all tools", "toolbox", "ctrl+t"},
    {Id::FewTools, "few-tools", "Show fewer tools", "toolbox", "ctrl+t"},

    // Every editor.
    {Id::UndoEdit, "undo-edit", "Undo", "undo", "z|ctrl+z", Help::Listed, kRepeats},
    {Id::RedoEdit, "redo-edit", "Redo", "redo", "y|ctrl+y|ctrl+shift+z", Help::Listed, kRepeats},
    {Id::BoardMenu, "board-menu", "Board", "menu", "m"},
    {Id::StartCursor, "start-cursor", "Show a cursor", "", "Space|Left|Right|Up|Down",
     Help::Explained},
    {Id::NextTool, "next-tool", "Next tool", "", "Tab"},
    {Id::PreviousTool, "previous-tool", "Previous tool", "", "shift+Tab"},
    {Id::Rename, "rename", "Title and author…", "info", "F2"},
    {Id::Test, "test", "Test", "", "t|F5"},
    {Id::Save, "save", "Save", "", "ctrl+s"},
    {Id::SaveElsewhere, "save-elsewhere", "Save elsewhere…", "save", "ctrl+shift+s"},
    {Id::Done, "done", "Done", "", "Escape"},
    {Id::RotateRight, "rotate-right", "Rotate right", "rotate", "]"},
    {Id::RotateLeft, "rotate-left", "Rotate left", "restart", "["},
    {Id::MirrorLeftToRight, "mirror-left-to-right", "Mirror left to right", "mirror", "h"},
    {Id::MirrorTopToBottom, "mirror-top-to-bottom", "Mirror top to bottom", "flip", "v"},

    // The editor of crates.
    {Id::WallBrush, "wall-brush", "Wall", "wall", "1"},
    {Id::CrateBrush, "crate-brush", "Crate", "crates", "2"},
    {Id::GoalBrush, "goal-brush", "Goal", "goal", "3"},
    {Id::PusherBrush, "pusher-brush", "Pusher", "pusher", "4"},
    {Id::TagBrush, "tag-brush", "Tag", "tag", "5"},
    {Id::EraseBrush, "erase-brush", "Erase", "erase", "6"},
    {Id::KeyBrush, "key-brush", "Key", "key", "7"},
    {Id::DoorBrush, "door-brush", "Door", "door", "8"},
    {Id::SeveralPushers, "several-pushers", "Several pushers", "", "shift+p"},
    {Id::NextTag, "next-tag", "Next tag", "", ".", Help::Listed, kRepeats},
    {Id::PreviousTag, "previous-tag", "Previous tag", "", ",", Help::Listed, kRepeats},
    {Id::DrawTool, "draw-tool", "Draw", "edit", "d"},
    {Id::RectangleTool, "rectangle-tool", "Rectangle", "rectangle", "r"},
    {Id::SelectTool, "select-tool", "Select", "select", "s"},
    {Id::CopySelection, "copy-selection", "Copy", "copy", "ctrl+c"},
    {Id::CutSelection, "cut-selection", "Cut", "cut", "ctrl+x"},
    {Id::PasteSelection, "paste-selection", "Paste", "paste", "ctrl+v"},
    {Id::DeleteSelection, "delete-selection", "Delete", "delete", "Delete|Backspace"},
    {Id::SelectAll, "select-all", "Select all", "select", "ctrl+a"},
    {Id::Deselect, "deselect", "Deselect", "", "Escape", Help::Explained},
    {Id::ChangeTiling, "change-tiling", "Tiling", "hex", "g"},
    {Id::Resize, "resize", "Size", "fit", "b"},
    {Id::Trim, "trim", "Trim", "crop", "shift+t"},
    {Id::Enclose, "enclose", "Enclose", "rectangle", "shift+e"},
    {Id::Normalize, "normalize", "Normalize", "erase", "shift+n"},
    {Id::Tidy, "tidy", "Tidy", "tidy", "shift+d"},

    // The editor of a puzzle with edit tools.
    {Id::NextVariant, "next-variant", "Next colour or number", "", "."},
    {Id::UseTool, "use-tool", "Use a tool that needs no cell", "", "Return"},
    {Id::TapLeftSide, "tap-left-side", "Tap the left side", "", "shift+Left", Help::Explained},
    {Id::TapRightSide, "tap-right-side", "Tap the right side", "", "shift+Right", Help::Explained},
    {Id::TapTopSide, "tap-top-side", "Tap the top side", "", "shift+Up", Help::Explained},
    {Id::TapBottomSide, "tap-bottom-side", "Tap the bottom side", "", "shift+Down",
     Help::Explained},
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

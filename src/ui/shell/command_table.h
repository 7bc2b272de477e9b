#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace nudge::ui {

// Everything that the player can do by a key. The table has a row for each, in the same order.
enum class CommandId : std::uint8_t {
  // Everywhere.
  Help,
  FitToWindow,
  ZoomIn,
  ZoomOut,
  FullScreen,
  LeaveFullScreen,
  Quit,

  // The timeline.
  Undo,
  Redo,
  Restart,
  Again,
  Finish,
  BackOneMove,
  ForwardOneMove,
  TimelineStart,
  TimelineEnd,
  PlayTimeline,
  ReplaySpeed,
  GoToMove,
  Lines,
  SwitchLine,
  Bookmark,
  NextBookmark,
  Join,

  // Playing.
  Menu,
  Cancel,
  Continue,
  Hint,
  PlayRestOfHint,
  GoBack,
  Shorten,
  Plan,
  NextPiece,

  // Single steps.
  StepLeft,
  StepRight,
  StepUp,
  StepDown,
  StepUpLeft,
  StepUpRight,
  StepDownLeft,
  StepDownRight,

  // A puzzle's tools, and then its offers.
  Choice1,
  Choice2,
  Choice3,
  Choice4,
  Choice5,
  Choice6,
  Choice7,
  Choice8,
  Choice9,

  // The cursor of the keyboard and of a game controller.
  ShowCursor,
  HideCursor,
  TapAtCursor,
  HoldAtCursor,
  CursorLeft,
  CursorRight,
  CursorUp,
  CursorDown,
  NextStop,
  PreviousStop,
  JumpLeft,
  JumpRight,
  JumpUp,
  JumpDown,
  BeginDrag,
  EndDrag,

  // The view.
  View,
  TurnViewRight,
  TurnViewLeft,
  MirrorView,
  FlipView,
  ResetView,

  // The cars of a rail level.
  RunCars,
  ResetCars,
  BackOneTick,
  ForwardOneTick,

  // The plan debugger.
  DebuggerBack,
  DebuggerForward,
  DebuggerStepInto,
  DebuggerPlay,
  DebuggerNextPage,
  NextCandidate,
  PreviousCandidate,
  OpenCandidate,
  PauseBeforeRunning,

  // Levels.
  Map,
  Levels,
  NewPuzzle,
  PuzzleOfTheDay,
  PreviousLevel,
  NextLevel,
  NextUnsolved,
  Solutions,
  AboutLevel,
  PlayForward,
  PlayInReverse,
  EditLevel,
  NewLevel,
  RecoverLevel,
  ReadAsTiling,
  ReadAsEncoding,
  BackToEditor,

  // Files and the clipboard.
  Open,
  Export,
  Paste,
  CopyBoard,
  CopyPosition,
  CopyMoves,
  AddToLibrary,
  ImportSolutions,
  ExportRecord,
  SolveCollection,
  ShortenCollection,

  // The window.
  Settings,
  ThemeAndVolume,
  Skin,
  Keys,
  Assistance,
  Mute,
  Unmute,
  AllTools,
  FewTools,

  // Every editor.
  UndoEdit,
  RedoEdit,
  BoardMenu,
  StartCursor,
  NextTool,
  PreviousTool,
  Rename,
  Test,
  Save,
  SaveElsewhere,
  Done,
  RotateRight,
  RotateLeft,
  MirrorLeftToRight,
  MirrorTopToBottom,

  // The editor of crates.
  WallBrush,
  CrateBrush,
  GoalBrush,
  PusherBrush,
  TagBrush,
  EraseBrush,
  KeyBrush,
  DoorBrush,
  SeveralPushers,
  NextTag,
  PreviousTag,
  DrawTool,
  RectangleTool,
  SelectTool,
  CopySelection,
  CutSelection,
  PasteSelection,
  DeleteSelection,
  SelectAll,
  Deselect,
  ChangeTiling,
  Resize,
  Trim,
  Enclose,
  Normalize,
  Tidy,

  // The editor of a puzzle with edit tools.
  NextVariant,
  UseTool,
  TapLeftSide,
  TapRightSide,
  TapTopSide,
  TapBottomSide,
};

// What is fixed about a command. Keys, menus, toolbars, the help and scripts all go by this, and a
// screen only adds what the command does there.
struct CommandSpec {
  // Whether the help lists its key, or explains it in words together with others.
  enum class Help : bool { Listed, Explained };

  CommandId id;
  std::string_view name;  // In scripts, which rely on it staying as it is.
  std::string_view label;
  std::string_view icon;
  std::string_view keys;  // Until the player changes them. Separated by '|'.
  Help help = Help::Listed;
  bool repeats = false;  // Whether holding its key does it again and again.
};

std::span<const CommandSpec> commandTable();
const CommandSpec& specOf(CommandId id);

// Some rows of the table that belong together: from `first` up to the next group.
struct CommandGroup {
  // Two commands can only want the same key if one screen has both.
  enum class Screens : std::uint8_t {
    Play = 1,
    CrateEditor = 2,
    ToolEditor = 4,
    Editors = 6,
    All = 7
  };

  CommandId first;
  std::string_view title;
  Screens screens;
};

const CommandGroup& groupOf(CommandId id);

}  // namespace nudge::ui

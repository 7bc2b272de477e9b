#include "ui/shell/menu_table.h"

#include <algorithm>
#include <array>

namespace nudge::ui {

std::span<const MenuGroup> playMenu() {
  using enum CommandId;
  static const std::vector<MenuGroup> groups{
      {"Go to",
       "map",
       "The map, other levels, a new puzzle",
       {BackToEditor, Map, Levels, NextLevel, PreviousLevel, NextUnsolved, PuzzleOfTheDay,
        NewPuzzle}},
      {"This level",
       "crates",
       "Solutions, reverse play, assistance",
       {Solutions, Shorten, PlayInReverse, PlayForward, Join, Assistance, Hint, AboutLevel,
        EditLevel}},
      {"Moves",
       "lines",
       "Redo, replay, lines, bookmarks, Plan",
       {Undo, Redo, Restart, Again, Finish, PlayTimeline, GoToMove, Lines, SwitchLine, Bookmark,
        NextBookmark, Plan}},
      {"Copy and paste",
       "copy",
       "The board, the position, the moves",
       {CopyBoard, CopyPosition, CopyMoves, Paste}},
      {"Collection",
       "file",
       "Export, solve or shorten all its levels",
       {Export, SolveCollection, ShortenCollection, ReadAsTiling, ReadAsEncoding}},
      {"Files",
       "folder",
       "Open, import, make a level, back up",
       {Open, AddToLibrary, ImportSolutions, NewLevel, RecoverLevel, ExportRecord}},
      {"View and sound",
       "eye",
       "All tools, zoom, theme, volume",
       {AllTools, FewTools, FullScreen, LeaveFullScreen, ZoomIn, ZoomOut, FitToWindow,
        TurnViewRight, MirrorView, ResetView, View, Skin, ThemeAndVolume, Mute, Unmute}},
      {.commands = {Settings, Help, Quit}},
  };
  return groups;
}

std::span<const MenuGroup> editorMenu() {
  using enum CommandId;
  static const std::vector<MenuGroup> groups{
      {.commands = {Rename, ChangeTiling, Resize}},
      {"Rotate and mirror",
       "rotate",
       "The whole board",
       {RotateRight, RotateLeft, MirrorLeftToRight, MirrorTopToBottom}},
      {"Clean up", "tidy", "Trim, enclose, normalize, tidy", {Trim, Enclose, Normalize, Tidy}},
      {.commands = {SaveElsewhere, FullScreen, LeaveFullScreen, Help, Quit}},
  };
  return groups;
}

std::string_view otherWordsFor(CommandId id) {
  using enum CommandId;
  using Words = std::pair<CommandId, std::string_view>;
  static constexpr auto kWords = std::to_array<Words>({
      {Settings, "options preferences speed animation warnings text size arrow pad mouse touch"},
      {ThemeAndVolume, "dark light sound loud quiet"},
      {ImportSolutions, "restore backup record"},
      {View, "coordinates dead cells timer reduced motion"},
      {Quit, "exit close"},
      {Restart, "reset start over"},
      {Plan, "debugger search explain why shortest"},
      {Lines, "history branches variations attempts"},
      {Solutions, "best score record par"},
      {Shorten, "optimise optimize"},
      {ShortenCollection, "optimise optimize"},
      {PlayInReverse, "pull backwards"},
      {Map, "campaign chapters home"},
      {Levels, "browse choose library extras search"},
      {NewPuzzle, "generate random"},
      {PuzzleOfTheDay, "daily"},
      {NewLevel, "editor create make"},
      {EditLevel, "editor"},
      {ExportRecord, "back up backup save progress"},
      {Open, "load file folder"},
      {Hint, "stuck solve"},
      {Keys, "keyboard shortcuts"},
      {Mute, "sound volume silence"},
      {Unmute, "sound volume"},
      {FullScreen, "fullscreen"},
      {AllTools, "expert buttons timeline"},
      {FewTools, "hide simple buttons"},
      {GoToMove, "jump timeline"},
  });
  const auto* found = std::ranges::find(kWords, id, &Words::first);
  return found != kWords.end() ? found->second : "";
}

}  // namespace nudge::ui

#include "ui/play/level_commands.h"

#include "base/text.h"
#include "files/collection_writing.h"
#include "files/puzzles.h"
#include "ui/actions/pasting.h"
#include "ui/browser/collection_actions.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/new_puzzle_sheet.h"
#include "ui/campaign/campaign_sheet.h"
#include "ui/files/encoding_sheet.h"
#include "ui/files/file_sheet.h"
#include "ui/record/solutions_sheet.h"
#include "ui/settings/settings_pages.h"
#include "ui/shell/notes_sheet.h"
#include "ui/shell/tiling_menu.h"
#include "ui/shell/viewport_commands.h"

namespace nudge::ui {
namespace {

void copyLevel(Shell& shell, const std::string& what, std::shared_ptr<const Setup> setup) {
  const OpenCollection& current = shell.current();
  const LevelRecord& level = current.level();
  shell.copyText(what, levelText({.title = level.title,
                                  .author = current.collection()->authorOf(level),
                                  .setup = std::move(setup)}));
}

// A notation may have a text even for no moves, as rails have an empty layout.
void copyMoves(Shell& shell) {
  const Timeline& timeline = shell.current().inPlay()->timeline();
  shell.copyText("moves", timeline.history().atStart() ? "" : timeline.movesSoFar());
}

Commands exchangeCommands(Shell& shell) {
  OpenCollection& current = shell.current();
  const bool playable = current.inPlay() != nullptr;
  const ShownCollection open{current.place(), current.collection()};
  const auto copyPosition = [&] {
    copyLevel(shell, "position", current.inPlay()->timeline().game().toSetup());
  };
  return {
      {CommandId::Open, [&] { showOpenSheet(shell); }},
      {CommandId::Export, [&shell, open] { askWhereToExport(shell, open); }},
      {CommandId::Paste, [&] { shell.toast(paste(current, clipboardText())); }},
      {CommandId::CopyBoard, [&] { copyLevel(shell, "board", current.level().setup); },
       current.level().setup->size().area() > 0},
      {CommandId::CopyPosition, copyPosition, playable},
      {.id = CommandId::CopyMoves,
       .action = [&] { copyMoves(shell); },
       .enabled = playable,
       .applies = [&] { return !current.inPlay()->timeline().history().atStart(); }},
      {CommandId::AddToLibrary, [&] { askWhatToAdd(shell); }},
      {CommandId::ImportSolutions, [&] { askWhatToImport(shell); }},
      {CommandId::ExportRecord, [&] { askWhereToExportRecord(shell); }},
      {CommandId::SolveCollection, [&shell, open] { askToSolve(shell, open); }},
      {CommandId::ShortenCollection, [&shell, open] { askToShorten(shell, open); }},
  };
}

void correctTiling(Shell& shell, Tiling tiling) {
  OpenCollection& current = shell.current();
  Place place = current.place();
  place.readAs.tiling = tiling;
  const auto corrected = shell.collections().load(place);
  if (place.level < corrected->levels.size() &&
      corrected->levels[place.level].setup->tiling() != tiling) {
    return shell.alert("The file names this level's tiling",
                       "To change it all the same, edit the level and choose Board, then Tiling.");
  }
  current.open(place, corrected);
}

void editLevel(Shell& shell) {
  const OpenCollection& current = shell.current();
  const Place& place = current.place();
  const LevelRecord& level = current.level();
  StoredDraft start{.level = level};
  // A level that is built in, or packed in an archive, has no file to go back to.
  const std::string& file = level.file.empty() ? place.address : level.file;
  const ReadAs readAs{place.readAs.tiling,
                      level.file.empty() ? place.readAs.encoding : level.fileEncoding};
  std::error_code ignored;
  if (std::filesystem::is_regular_file(file, ignored))
    start.origin = {file, readAs, place.level, exactTextOf(level.setup)};
  shell.edit(start);
}

void askForNewLevel(Shell& shell) {
  std::vector<MenuItem> choices;
  for (const Puzzle* puzzle : puzzles()) {
    const auto on = [&shell, puzzle](Tiling tiling) {
      shell.edit({.level = {.setup = puzzle->blank(tiling)}});
    };
    if (puzzle->traits().hasTilings) {
      std::ranges::copy(tilingChoices({}, on), std::back_inserter(choices));
    } else {
      choices.push_back(
          {capitalised(puzzle->name()), puzzle->name(), [on] { on(Tiling::Square); }});
    }
  }
  showChoiceMenu(shell, "A new level on", choices);
}

bool hasDraft(Shell& shell) try {
  return latestDraft(shell.store()).has_value();
} catch (const RecordError&) {
  return true;  // Choosing the command will say what is wrong.
}

Commands editingCommands(Shell& shell) {
  const Setup& setup = *shell.current().level().setup;
  const bool readable = setup.size().area() > 0;
  const auto askForTiling = [&shell, current = setup.tiling()] {
    const auto choose = [&shell](Tiling tiling) { correctTiling(shell, tiling); };
    showChoiceMenu(shell, "Read this file as", tilingChoices(current, choose));
  };
  const auto recover = [&shell] {
    if (!recoverDraft(shell)) shell.toast("There is no unsaved level");
  };
  const bool fromFile = !shell.current().place().address.starts_with(kBuiltInPrefix);
  return {
      {CommandId::EditLevel, [&] { editLevel(shell); }, readable},
      {CommandId::NewLevel, [&] { askForNewLevel(shell); }},
      {.id = CommandId::RecoverLevel,
       .action = recover,
       .applies = [&shell] { return hasDraft(shell); }},
      {CommandId::ReadAsTiling, askForTiling,
       fromFile && !setup.puzzleName().empty() && puzzleOf(setup).traits().hasTilings},
      {CommandId::ReadAsEncoding, [&] { showEncodingSheet(shell); }, fromFile},
  };
}

Command reverseCommand(OpenCollection& current) {
  const bool reversed = current.place().mode == PlayMode::Reverse;
  const auto turn = [&current, reversed] {
    current.goToLevel(current.place().level, reversed ? PlayMode::Forward : PlayMode::Reverse);
  };
  return {reversed ? CommandId::PlayForward : CommandId::PlayInReverse, turn,
          current.inPlay() != nullptr && current.level().setup->hasReversePlay()};
}

Commands windowCommands(Shell& shell) {
  const bool muted = shell.settings().muted;
  const bool hasAllTools = shell.toolbox().hasAll();
  const auto toggleSound = [&shell, muted] {
    shell.settingsKeeper().set(&Settings::muted, !muted);
    shell.toast(muted ? "Sound is on" : "Sound is off");
  };
  return {
      {CommandId::Settings, [&] { showSettingsSheet(shell); }},
      {CommandId::ThemeAndVolume, [&] { showThemeAndVolume(shell); }},
      {CommandId::Skin, [&] { showSkinSheet(shell); }},
      {CommandId::Keys, [&] { showKeysSheet(shell); }},
      {CommandId::Assistance, [&] { showAssistanceSheet(shell); },
       shell.current().inPlay() != nullptr},
      {muted ? CommandId::Unmute : CommandId::Mute, toggleSound},
      {hasAllTools ? CommandId::FewTools : CommandId::AllTools,
       [&shell, hasAllTools] { shell.toolbox().chooseAll(!hasAllTools); }},
      // So that a script can ask for either without knowing which it has.
      {hasAllTools ? CommandId::AllTools : CommandId::FewTools, {}, false},
      fullScreenCommand(shell.display()),
      {CommandId::Quit, [&] { shell.askToQuit(); }},
  };
}

}  // namespace

bool recoverDraft(Shell& shell) {
  const auto draft = latestDraft(shell.store());
  if (draft) shell.edit(*draft);
  return draft.has_value();
}

Commands trialCommands(Shell& shell, const Shell::Action& leave) {
  return joined(
      {{{CommandId::BackToEditor, leave}, reverseCommand(shell.current())}, windowCommands(shell)});
}

Commands levelCommands(Shell& shell) {
  OpenCollection& current = shell.current();
  const std::size_t index = current.place().level;
  const bool playable = current.inPlay() != nullptr;
  const Commands commands{
      {CommandId::Map, [&] { showMap(shell); }},
      {CommandId::Levels, [&] { showLevelBrowser(shell); }},
      {CommandId::NewPuzzle, [&] { showNewPuzzleSheet(shell); }},
      {CommandId::PuzzleOfTheDay, [&] { openPuzzleOfTheDay(shell); }},
      {CommandId::PreviousLevel, [&current, index] { current.goToLevel(index - 1); }, index > 0},
      {CommandId::NextLevel, [&current, index] { current.goToLevel(index + 1); },
       index + 1 < current.collection()->levels.size()},
      {CommandId::NextUnsolved,
       [&] { goToNextUnsolved(shell, current.place(), current.collection()); }},
      {CommandId::Solutions, [&] { showSolutionsSheet(shell); }, playable},
      {CommandId::AboutLevel, [&] { showLevelNotes(shell); }},
      reverseCommand(current),
  };
  return joined({windowCommands(shell), commands, editingCommands(shell), exchangeCommands(shell)});
}

}  // namespace nudge::ui

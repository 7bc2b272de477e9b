#include "ui/editing/draft_keeper.h"

#include <fmt/core.h>

#include "files/puzzles.h"
#include "ui/files/file_sheet.h"

namespace nudge::ui {

namespace {

// A draft that was recovered is begun already.
StoredDraft begun(StoredDraft draft) {
  if (draft.id != 0) return draft;
  draft.id = StoredDraft::newId();
  if (!draft.origin.board.empty()) draft.origin.asRead = draft.level;
  return draft;
}

}  // namespace

DraftKeeper::DraftKeeper(Shell& shell, const StoredDraft& start)
    : shell_(shell),
      draft_(begun(start)),
      claim_(shell.store(), draft_.id),
      unsaved_(start.id != 0) {}

void DraftKeeper::update(LevelRecord level) {
  draft_.level = std::move(level);
  unsaved_ = true;
  storeDraft(shell_.store(), draft_);
}

void DraftKeeper::forget() {
  unsaved_ = false;
  dropDraft(shell_.store(), draft_.id);
}

void DraftKeeper::writeTo(const LevelOrigin& origin, const Shell::Action& then) {
  // The empty floor around a drawing is not part of the level.
  const Puzzle& puzzle = puzzleOf(*draft_.level.setup);
  const LevelRecord level = puzzle.traits().hasMargins
                                ? puzzle.transform(draft_.level, {Transform::Kind::Trim})
                                : draft_.level;
  SavedLevel saved;
  try {
    saved = saveLevel(level, origin);
  } catch (const InputError& error) {
    return offerAnotherFile(error.what(), then);
  }
  const bool keptBoth = saved.isAdded && !origin.board.empty();
  draft_.origin = saved.origin;
  mayReplace_ = true;
  forget();
  shell_.current().open({.address = absoluteAddress(file()),
                         .level = draft_.origin.index,
                         .readAs = saved.origin.readAs});
  const std::string name = std::filesystem::path(file()).filename().string();
  if (then) shell_.later(then);
  if (!keptBoth) return shell_.toast("Saved in " + name);
  // Whatever follows may close every dialog, so this one comes after it.
  shell_.later([&shell = shell_, name, number = draft_.origin.index + 1] {
    shell.later([&shell, name, number] {
      shell.alert("Saved as a new level",
                  fmt::format("Another program or window has changed this level in {} meanwhile. "
                              "Those changes stay, and yours are in level {}.",
                              name, number));
    });
  });
}

void DraftKeeper::offerAnotherFile(const std::string& cause, const Shell::Action& then) {
  shell_.noteMessage(cause);
  shell_.ask("The level can't go there", cause + "\nThe file is unchanged.",
             {{"OK"}, {"Another file…", [this, then] { saveAs(then); }}});
}

void DraftKeeper::save(const Shell::Action& then) {
  if (file().empty()) return saveAs(then);
  if (mayReplace_) return writeTo(draft_.origin, then);
  const bool isInLibrary = shell_.collections().added().holds(file());
  shell_.ask("Save the level", "It comes from " + (isInLibrary ? "your library" : file()),
             {{"Elsewhere…", [this, then] { saveAs(then); }},
              {"Replace", [this, then] { writeTo(draft_.origin, then); }},
              {"Add as new", [this, then] {
                 writeTo({file(), draft_.origin.readAs}, then);
               }}});
}

void DraftKeeper::saveAs(const Shell::Action& then) {
  showSaveSheet(
      shell_, "Add to a collection",
      "My levels" + std::string(puzzleOf(*draft_.level.setup).traits().usualEnding),
      Overwriting::Harmless, [this, then](const std::filesystem::path& path) {
        const Address address = absoluteAddress(path.string());
        writeTo({path.string(), shell_.collections().places().find(address).readAs}, then);
      });
}

void DraftKeeper::leave() {
  const auto close = [&shell = shell_] { shell.returnToFirstScreen(); };
  if (!unsaved_) return shell_.later(close);
  const auto discard = [this, close] {
    forget();
    shell_.later(close);
  };
  shell_.ask("Save this level?", "It has changes that are not in any file yet.",
             {{"Discard", discard}, {"Keep editing"}, {"Save", [this, close] { save(close); }}});
}

}  // namespace nudge::ui

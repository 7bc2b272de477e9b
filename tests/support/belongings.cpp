#include "support/belongings.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/game/crate_setup.h"
#include "files/collection_writing.h"
#include "files/differences.h"
#include "files/puzzles.h"
#include "library/record_files.h"
#include "library/shelves/own_files.h"
#include "record/drafts.h"
#include "record/exchange/exporting.h"
#include "record/store/recovery.h"
#include "record/tables/merging.h"
#include "support/boards.h"
#include "support/program.h"
#include "support/stand_ins.h"
#include "ui/actions/pasting.h"

namespace nudge::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHomeCorridor = "Hall\n\n########\n#@ $  .#\n#      #\n########\n";

std::string randomCollection(Random& random, const std::string& title, std::size_t levels) {
  Collection collection{title};
  while (collection.levels.size() < levels) {
    const SolvedBoard made = randomSolvedBoard(random, {Tiling::Square, 9, 8});
    const LevelRecord level{.title = fmt::format("Room {}", collection.levels.size()),
                            .games = {{"Solution", made.solution}},
                            .setup = std::make_shared<crates::CrateSetup>(made.board)};
    if (!level.setup->problem() && !solutionsOf(level).empty()) collection.levels.push_back(level);
  }
  return writeCollection(collection, "made.sok").text;
}

void playMoves(BareWorkspace& workspace, std::string_view moves) {
  workspace.inPlay().submit(intent::Command::Restart);
  workspace.play(moves);
}

std::string shortName(std::string_view text) {
  return fmt::format("{:x}", static_cast<std::uint64_t>(fingerprintOf(text)));
}

void listRecord(Sqlite& record, const std::string& where, Belongings& found) {
  for (const LevelKey& level : levelsIn(record)) {
    const LevelEntry entry = readEntry(record, level);
    for (const Solution& solution : entry.solutions)
      found.insert(
          fmt::format("solutions {} {} {}", where, shortName(level), shortName(solution.moves)));
    // A line that has gone on still has its earlier moves.
    for (const HistoryRecord::WrittenLine& line : entry.forward.lines) {
      for (const Stretch* part = line.moves.last.get(); part != nullptr; part = part->parent.get())
        found.insert(
            fmt::format("lines {} {} {}", where, shortName(level), shortName(part->moves)));
    }
  }
  record.run("SELECT text FROM drafts", {}, [&](const Sqlite::Row& row) {
    found.insert(fmt::format("unsaved {} {}", where, shortName(row.text(0))));
  });
  if (!record.hasTable("collections")) return;
  record.run("SELECT name, bytes FROM collection_files", {}, [&](const Sqlite::Row& row) {
    found.insert(fmt::format("exported {} {} {}", where, row.text(0), shortName(row.text(1))));
  });
}

void listLevels(const Address& address, const std::string& kind, Belongings& found) {
  for (const LevelRecord& level : loadCollection(address).levels) {
    const std::string name =
        fmt::format("{} {} {}", kind, level.title, shortName(boardKeyOf(level)));
    found.insert(name);
    for (const SavedGame& game : level.games) found.insert(name + ' ' + shortName(game.moves));
  }
}

// Each thing is listed as being in that file, and as being in some file, which may be a backup.
void listFile(const fs::path& file, Belongings& found) {
  for (const std::string& where : {std::string("somewhere"), file.filename().string()}) {
    if (isRecordFile(file)) {
      Sqlite record = soundCopyOf(file);
      listRecord(record, where, found);
    } else {
      listLevels(file.string(), "files " + where, found);
    }
  }
}

Told inWindow(const PlayersHome& home, const std::function<void(BareWorkspace&, Told&)>& work) {
  Told told;
  BareWorkspace workspace(home.folder() / "data");
  try {
    work(workspace, told);
  } catch (const InputError& error) {
    told = {false, error.what()};
  }
  told.words +=
      join(workspace.close(), "\n") + join(workspace.collections().added().takeNews(), "\n");
  told.success = told.success && !contains(told.words, "since then is lost");
  return told;
}

Told playAndDraft(const PlayersHome& home) {
  return inWindow(home, [&](BareWorkspace& workspace, Told&) {
    workspace.current().open({home.folder() / "files/hall.sok"});
    playMoves(workspace, "drurlrRRR");
    storeDraft(workspace.store(), {2, workspace.current().level()});
  });
}

Told pasteAndEdit(const PlayersHome& home) {
  return inWindow(home, [&](BareWorkspace& workspace, Told& told) {
    const std::string file = home.folder() / "files/old.sok";
    workspace.current().open({file});
    LevelRecord level = workspace.current().level();
    const LevelOrigin origin{file, {}, 0, exactTextOf(level.setup), level};
    level.title = "Edited";
    saveLevel(level, origin);
    told.words = ui::paste(workspace.current(), "Second\n\n######\n#@$ .#\n######\n");
  });
}

Told renameAndRemove(const PlayersHome& home) {
  return inWindow(home, [&](BareWorkspace& workspace, Told& told) {
    workspace.current().resume();
    for (LibraryEntry entry : workspace.collections().added().entries()) {
      if (entry.title == "Spare") workspace.current().removeFromLibrary(entry.address);
      if (entry.title != "Mine") continue;
      entry.group = "Elsewhere";
      workspace.current().updateInLibrary(entry);
    }
    told.words = join(workspace.collections().added().takeNews(), "\n");
    told.success = !contains(told.words, "left out");
  });
}

Told exportOldLevels(const PlayersHome& home) {
  return inWindow(home, [&](BareWorkspace& workspace, Told&) {
    const std::string file = home.folder() / "files/hall.sok";
    exportCollection(loadCollection(file), file, {}, workspace.store(),
                     home.folder() / "files/new.sok");
  });
}

Activity command(std::string name, const std::vector<std::string>& arguments) {
  return {std::move(name), [arguments](const PlayersHome& home) { return home.run(arguments); }};
}

void copyFolder(const fs::path& from, const fs::path& to) {
  for (const char* part : {"data", "files"}) {
    fs::remove_all(to / part);
    fs::copy(from / part, to / part, fs::copy_options::recursive);
  }
}

}  // namespace

PlayersHome::PlayersHome(std::uint64_t seed, Release release) {
  Random random(seed);
  const std::string old = randomCollection(random, "Old", 24);
  const std::string hall = folder_.write("files/hall.sok", kHomeCorridor);
  folder_.write("files/old.sok", old);
  folder_.write("files/new.sok", randomCollection(random, "New", 2));
  folder_.write("files/spare.sok", randomCollection(random, "Spare", 2));
  run({"import", "files/old.sok"});
  run({"library", "add", "files/old.sok", "files/spare.sok"});
  inWindow(*this, [&](BareWorkspace& workspace, Told&) {
    LibraryEntry entry = workspace.collections().added().entries().front();
    entry.title = "Mine";
    workspace.current().updateInLibrary(entry);
    ui::paste(workspace.current(), "First\n\n#####\n#@$.#\n#####\n");
    workspace.current().open({hall});
    // It is long enough to need pages of its own.
    playMoves(workspace, "3000(du)rRRR");
    storeDraft(workspace.store(), {1, loadCollection(folder_ / "files/new.sok").levels.front()});
  });
  Sqlite copy = soundCopyOf(copiesIn(folder_ / "data").front().path);
  listRecord(copy, "in the record", copied_);

  const ScratchFolder other;
  const std::string foreign = other.write("a.sok", randomCollection(random, "Foreign", 2));
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"import", foreign},
           {"library", "add", foreign},
           {"library", "export", folder_ / "files/other.nudge"}}) {
    std::vector<std::string> whole = arguments;
    whole.insert(whole.end(), {"--data-dir", other / "data"});
    runNudge(whole);
  }

  // The latest work is in no copy, as after a kill.
  fs::rename(folder_ / "data/copies", other / "copies");
  inWindow(*this, [&](BareWorkspace& workspace, Told&) {
    workspace.current().open({hall});
    playMoves(workspace, "2000(rl)rRRR");
    playMoves(workspace, "drr");
  });
  fs::remove_all(folder_ / "data/copies");
  if (release == Release::This) {
    fs::rename(other / "copies", folder_ / "data/copies");
  } else {
    copied_.clear();
    fs::remove(folder_ / "data/progress.db");
    Sqlite(folder_ / "data/progress.db")
        .runScript(bytesOf(inSourceTree("tests/samples/progress-6.sql")));
  }
  const Collection gained = loadCollection(folder_ / "files/old.sok");
  folder_.write("files/old.sok",
                old + "\nSnapshot\n" + gained.levels.back().games[0].moves.substr(0, 1) + "lr\n");
  copyFolder(folder_.path(), original_.path());
}

void PlayersHome::reset() const { copyFolder(original_.path(), folder_.path()); }

Belongings PlayersHome::belongings(std::string& words) const {
  Belongings found;
  const fs::path data = folder_ / "data";
  {
    BareWorkspace workspace(data);
    Sqlite record = workspace.store().snapshot();
    listRecord(record, "in the record", found);
    words += join(workspace.close(), "\n");
  }
  AddedCollections library(data);
  for (const LibraryEntry& entry : library.entries()) {
    found.insert(fmt::format("library {} in '{}'", entry.title, entry.group));
    listLevels(entry.address, "library " + entry.title, found);
  }
  words += join(library.takeNews(), "\n");
  for (const CatalogueEntry& own : ownCollections(data)) listLevels(own.address, "pasted", found);
  for (const fs::directory_entry& file : fs::directory_iterator(folder_ / "files"))
    listFile(file.path(), found);
  // The copy from before a migration has to be whole or absent.
  if (const fs::path before = data / "progress.db.version-6"; fs::exists(before))
    soundCopyOf(before);
  return found;
}

Told PlayersHome::run(std::vector<std::string> arguments) const {
  for (std::string& argument : arguments) {
    if (argument.starts_with("files/")) argument = folder_ / argument;
  }
  arguments.insert(arguments.end(), {"--data-dir", folder_ / "data"});
  const Outcome outcome = runNudge(arguments);
  const bool namesOmission =
      contains(outcome.errors, "left out") || contains(outcome.errors, "not imported");
  return {outcome.exit == cli::Exit::Yes && !namesOmission, outcome.errors};
}

std::vector<Activity> activities() {
  return {{"Playing", playAndDraft},
          {"Migrating", playAndDraft, PlayersHome::Release::Earlier},
          {"PastingAndEditing", pasteAndEdit},
          {"RenamingAndRemoving", renameAndRemove},
          {"ExportingLevels", exportOldLevels},
          command("ImportingLevels", {"import", "files/new.sok"}),
          command("ImportingARecord", {"import", "files/other.nudge"}),
          command("ExportingTheRecord", {"library", "export", "files/other.nudge"}),
          command("AddingToTheLibrary", {"library", "add", "files/new.sok", "files/old.sok"}),
          command("Converting", {"convert", "files/new.sok", "files/old.sok"}),
          command("SolvingInPlace", {"solve", "files/hall.sok", "-o", "files/hall.sok"})};
}

Activity activityNamed(std::string_view name) {
  const std::vector<Activity> all = activities();
  return all.at(std::ranges::find(all, name, &Activity::name) - all.begin());
}

Belongings missingFrom(const Belongings& found, const Belongings& wanted) {
  Belongings missing;
  std::ranges::set_difference(wanted, found, std::inserter(missing, missing.end()));
  return missing;
}

}  // namespace nudge::test

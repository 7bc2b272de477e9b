#include "library/store/progress.h"

#include <algorithm>

#include "library/store/history_tables.h"
#include "library/store/schema.h"
#include "library/store/solution_table.h"

namespace nudge {
namespace {

// Through a connection of its own.
Standings readStandings(const std::filesystem::path& folder) {
  Standings standings;
  try {
    Sqlite database(folder / kDatabaseName);
    forEachSolution(database, [&](const LevelKey& level, const Solution& solution) {
      standings[fingerprintOf(level)].add(solution);
    });
    database.run(
        "SELECT identity FROM histories JOIN levels ON levels.id = level "
        "WHERE EXISTS (SELECT 1 FROM lines WHERE history = histories.id AND length <> 0)",
        {},
        [&](const Sqlite::Row& row) { standings[fingerprintOf(row.text(0))].isStarted = true; });
  } catch (const DatabaseError&) {
    // The store meets the same trouble, and reports it.
  }
  return standings;
}

}  // namespace

void Progress::read(const Store::Work& work) {
  if (store_ != nullptr) store_->read(work);
}

void Progress::write(Store::Work work) {
  if (store_ != nullptr) store_->append(std::move(work));
}

// From then on the database is asked again, which also has what other windows have added.
void Progress::forgetWhatIsSaved() {
  if (store_ == nullptr || !store_->hasCaughtUp()) return;
  histories_.clear();
  solutions_.clear();
  sittings_.clear();
}

HistoryRecord Progress::history(const LevelKey& level, PlayMode mode) {
  forgetWhatIsSaved();
  if (const auto own = histories_.find({level, mode}); own != histories_.end()) return *own->second;
  HistoryRecord record;
  read([&](Sqlite& database) { record = readHistory(database, level, mode); });
  return record;
}

void Progress::saveHistory(const LevelKey& level, PlayMode mode,
                           std::shared_ptr<const HistoryRecord> before,
                           std::shared_ptr<const HistoryRecord> after) {
  histories_[{level, mode}] = after;
  write([level, mode, before = std::move(before), after = std::move(after)](Sqlite& database) {
    writeHistory(database, level, mode, *before, *after);
  });
}

std::vector<Solution> Progress::solutions(const LevelKey& level) {
  forgetWhatIsSaved();
  if (const auto own = solutions_.find(level); own != solutions_.end()) return own->second;
  std::vector<Solution> found;
  read([&](Sqlite& database) { found = readSolutions(database, level); });
  return found;
}

bool Progress::keep(const LevelKey& level, const Solution& solution) {
  std::vector<Solution> all = solutions(level);
  const auto same =
      std::ranges::find_if(all, [&](const Solution& old) { return old.isSameAs(solution); });
  const bool isNew = same == all.end();
  if (!isNew && same->mergedWith(solution) == *same) return false;
  if (isNew) {
    all.push_back(solution);
  } else {
    *same = same->mergedWith(solution);
  }
  solutions_[level] = std::move(all);
  write([level, solution](Sqlite& database) { writeSolution(database, level, solution); });
  return isNew;
}

void Progress::rename(const LevelKey& level, const Solution& renamed) {
  std::vector<Solution> all = solutions(level);
  for (Solution& old : all) {
    if (old.isSameAs(renamed)) old.name = renamed.name;
  }
  solutions_[level] = std::move(all);
  write([level, renamed](Sqlite& database) { renameSolution(database, level, renamed); });
}

void Progress::remove(const LevelKey& level, const Solution& solution) {
  std::vector<Solution> all = solutions(level);
  std::erase_if(all, [&](const Solution& old) { return old.isSameAs(solution); });
  solutions_[level] = std::move(all);
  write([level, solution](Sqlite& database) { deleteSolution(database, level, solution); });
}

void Progress::noteRenamedCollection(const std::string& from, const std::string& to) {
  write([from, to](Sqlite& database) {
    database.run("UPDATE solutions SET collection = ? WHERE collection = ?", {to, from});
  });
}

Sitting Progress::sitting(const LevelKey& level) {
  forgetWhatIsSaved();
  if (const auto own = sittings_.find(level); own != sittings_.end()) return own->second;
  Sitting found;
  read([&](Sqlite& database) {
    database.run("SELECT mirrored, quarter_turns & 3, milliseconds FROM levels WHERE identity = ?",
                 {level}, [&](const Sqlite::Row& row) {
                   found = {{row.as<bool>(0), row.as<std::uint8_t>(1)},
                            row.as<std::chrono::milliseconds>(2)};
                 });
  });
  return found;
}

void Progress::saveSitting(const LevelKey& level, const Sitting& before, const Sitting& after) {
  sittings_[level] = after;
  write([level, before, after](Sqlite& database) {
    const std::int64_t row = rowOfLevel(database, level);
    database.run("UPDATE levels SET milliseconds = max(0, milliseconds + ?) WHERE id = ?",
                 {stored((after.time - before.time).count()), row});
    if (before.view == after.view) return;
    database.run("UPDATE levels SET mirrored = ?, quarter_turns = ? WHERE id = ?",
                 {stored(after.view.isMirrored), stored(after.view.quarterTurns), row});
  });
}

std::function<Standings()> Progress::standingsReader() {
  forgetWhatIsSaved();
  Standings unsaved;
  for (const auto& [level, solutions] : solutions_) {
    Standing& standing = unsaved[fingerprintOf(level)];
    for (const Solution& solution : solutions) standing.add(solution);
  }
  std::vector<Fingerprint> started;
  for (const auto& [key, record] : histories_) {
    if (std::ranges::any_of(record->lines, [](const auto& line) { return line.moves.length > 0; }))
      started.push_back(fingerprintOf(key.first));
  }
  const bool canRead = store_ != nullptr && store_->read([](Sqlite&) {});
  return [unsaved, started, folder = canRead ? std::optional(store_->folder()) : std::nullopt] {
    Standings standings = folder ? readStandings(*folder) : Standings();
    for (auto [level, standing] : unsaved) {
      standing.isStarted = standings[level].isStarted;
      standings[level] = std::move(standing);
    }
    for (const Fingerprint level : started) standings[level].isStarted = true;
    return standings;
  };
}

}  // namespace nudge

#include "record/progress.h"

#include <algorithm>

#include "record/tables/history_tables.h"
#include "record/tables/solution_table.h"

namespace nudge {
namespace {

LevelSummaries readSummaries(Sqlite& database) {
  LevelSummaries summaries;
  forEachSolution(database, [&](const LevelKey& level, const Solution& solution) {
    summaries[fingerprintOf(level)].add(solution);
  });
  database.run(
      "SELECT identity FROM histories JOIN levels ON levels.id = level "
      "WHERE EXISTS (SELECT 1 FROM lines WHERE history = histories.id AND length <> 0)",
      {}, [&](const Sqlite::Row& row) { summaries[fingerprintOf(row.text(0))].isStarted = true; });
  return summaries;
}

}  // namespace

template <class Read>
std::invoke_result_t<Read, Sqlite&> Progress::Source::read(Read work) const {
  if (snapshot != nullptr) return work(*snapshot);
  if (store == nullptr) return {};
  if (reading == Reading::Whole) return store->read(work);
  auto result = store->tryRead(work);
  if (!result) return {};
  return std::move(*result);
}

void Progress::write(Store::Work work, Store::Worth worth) {
  constexpr std::size_t kBatchWrites = 2000;
  if (batch_) {
    batch_->push_back(std::move(work));
    if (batch_->size() == kBatchWrites) commitBatch();
  } else if (source_.store != nullptr) {
    lastWrite_ = source_.store->queue(worth, std::move(work));
  }
}

void Progress::commitBatch() {
  if (batch_->empty()) return;
  source_.store->commit([this](Sqlite& database) {
    for (const Store::Work& work : *batch_) work(database);
  });
  batch_->clear();
}

void Progress::inBatches(const std::function<void()>& work) {
  batch_.emplace();
  try {
    work();
    commitBatch();
  } catch (...) {
    *this = Progress(*source_.store, source_.reading);
    throw;
  }
  batch_.reset();
}

bool Progress::hasCaughtUp() const {
  return source_.store != nullptr && (!batch_ || batch_->empty()) &&
         source_.store->hasSaved(lastWrite_);
}

// From then on the database is asked again, which also has what other windows have added.
void Progress::forgetWhatIsSaved() {
  if (!hasCaughtUp()) return;
  histories_.clear();
  solutions_.clear();
  viewsAndTimes_.clear();
}

HistoryRecord Progress::history(const LevelKey& level, PlayMode mode) {
  forgetWhatIsSaved();
  if (const auto own = histories_.find({level, mode}); own != histories_.end()) return *own->second;
  return source_.read([&](Sqlite& database) { return readHistory(database, level, mode); });
}

void Progress::saveHistory(const LevelKey& level, PlayMode mode,
                           std::shared_ptr<const HistoryRecord> before,
                           std::shared_ptr<const HistoryRecord> after) {
  histories_[{level, mode}] = after;
  // Going back and forth on a line makes nothing.
  const auto worth = before->lines == after->lines ? Store::Worth::Convenience : Store::Worth::Made;
  write([level, mode, before = std::move(before), after = std::move(after)](
            Sqlite& database) { writeHistory(database, level, mode, *before, *after); },
        worth);
}

// The database may have some of the changes already, and making one twice does no harm.
std::vector<Solution> Progress::withChanges(std::vector<Solution> solutions,
                                            const SolutionChanges& changes) {
  using enum SolutionChange::Kind;
  for (const SolutionChange& change : changes) {
    const auto same = std::ranges::find_if(
        solutions, [&](const Solution& old) { return old.isSameAs(change.solution); });
    if (same == solutions.end()) {
      if (change.kind == Keep) solutions.push_back(change.solution);
    } else if (change.kind == Keep) {
      *same = same->mergedWith(change.solution);
    } else if (change.kind == Rename) {
      same->name = change.solution.name;
    } else {
      solutions.erase(same);
    }
  }
  return solutions;
}

std::vector<Solution> Progress::solutions(const LevelKey& level) {
  forgetWhatIsSaved();
  std::vector<Solution> saved =
      source_.read([&](Sqlite& database) { return readSolutions(database, level); });
  const auto changes = solutions_.find(level);
  return changes != solutions_.end() ? withChanges(std::move(saved), changes->second) : saved;
}

void Progress::keep(const LevelKey& level, const Solution& solution) {
  forgetWhatIsSaved();
  solutions_[level].push_back({SolutionChange::Kind::Keep, solution});
  write([level, solution](Sqlite& database) { writeSolution(database, level, solution); });
}

void Progress::rename(const LevelKey& level, const Solution& renamed) {
  solutions_[level].push_back({SolutionChange::Kind::Rename, renamed});
  write([level, renamed](Sqlite& database) { renameSolution(database, level, renamed); });
}

void Progress::remove(const LevelKey& level, const Solution& solution) {
  solutions_[level].push_back({SolutionChange::Kind::Remove, solution});
  write([level, solution](Sqlite& database) { deleteSolution(database, level, solution); });
}

void Progress::noteRenamedCollection(const std::string& from, const std::string& to) {
  write(
      [from, to](Sqlite& database) {
        database.run("UPDATE solutions SET collection = ? WHERE collection = ?", {to, from});
      },
      Store::Worth::Convenience);
}

ViewAndTime Progress::viewAndTime(const LevelKey& level) {
  forgetWhatIsSaved();
  if (const auto own = viewsAndTimes_.find(level); own != viewsAndTimes_.end()) return own->second;
  return source_.read([&](Sqlite& database) {
    ViewAndTime found;
    database.run("SELECT mirrored, quarter_turns & 3, milliseconds FROM levels WHERE identity = ?",
                 {level}, [&](const Sqlite::Row& row) {
                   found = {{row.as<bool>(0), row.as<std::uint8_t>(1)},
                            row.as<std::chrono::milliseconds>(2)};
                 });
    return found;
  });
}

void Progress::saveViewAndTime(const LevelKey& level, const ViewAndTime& before,
                               const ViewAndTime& after) {
  viewsAndTimes_[level] = after;
  const auto save = [level, before, after](Sqlite& database) {
    const std::int64_t row = rowOfLevel(database, level);
    database.run("UPDATE levels SET milliseconds = max(0, milliseconds + ?) WHERE id = ?",
                 {stored((after.time - before.time).count()), row});
    if (before.view == after.view) return;
    database.run("UPDATE levels SET mirrored = ?, quarter_turns = ? WHERE id = ?",
                 {stored(after.view.isMirrored), stored(after.view.quarterTurns), row});
  };
  write(save, Store::Worth::Convenience);
}

std::function<LevelSummaries()> Progress::summariesReader() {
  forgetWhatIsSaved();
  LevelSummaries unsaved;
  for (const auto& [level, changes] : std::map(solutions_)) {
    LevelSummary& summary = unsaved[fingerprintOf(level)];
    for (const Solution& solution : solutions(level)) summary.add(solution);
  }
  std::vector<Fingerprint> started;
  for (const auto& [key, record] : histories_) {
    if (std::ranges::any_of(record->lines, [](const auto& line) { return line.moves.length > 0; }))
      started.push_back(fingerprintOf(key.first));
  }
  return [unsaved, started, source = source_] {
    LevelSummaries summaries = source.read(readSummaries);
    for (auto [level, summary] : unsaved) {
      summary.isStarted = summaries[level].isStarted;
      summaries[level] = std::move(summary);
    }
    for (const Fingerprint level : started) summaries[level].isStarted = true;
    return summaries;
  };
}

}  // namespace nudge

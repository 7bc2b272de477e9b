#include "ui/actions/task_starters.h"

#include <fmt/core.h>

#include "base/text.h"
#include "library/importing.h"
#include "library/record_files.h"
#include "record/batches.h"
#include "record/exchange/exporting.h"
#include "ui/words/reports.h"

namespace nudge::ui {
namespace {

using StoreWork = std::function<BackgroundTask::Conclusion(Store&, const TaskMonitor&)>;

void startWithStore(BackgroundTasks& tasks, std::string title, StoreWork work) {
  tasks.start(std::move(title),
              [&store = tasks.store(), work = std::move(work)](const TaskMonitor& monitor) {
                store.requireSaved();
                return work(store, monitor);
              });
}

std::string withProblems(std::string text, const std::vector<std::string>& problems,
                         const TaskMonitor& monitor) {
  if (monitor.budget.exhausted()) text.insert(0, "Stopped. ");
  if (!problems.empty()) text += ". " + problems.front();
  if (problems.size() > 1) text += fmt::format(" (and {} more)", problems.size() - 1);
  return text;
}

// A player who has cancelled is asked nothing more.
BackgroundTask::Conclusion followedBy(std::function<void()> question,
                                      BackgroundTask::Conclusion conclusion,
                                      const TaskMonitor& monitor) {
  if (!question || monitor.budget.exhausted()) return conclusion;
  return
      [question = std::move(question), conclusion = std::move(conclusion)](BackgroundTasks& tasks) {
        if (!tasks.isClosing()) question();
        return conclusion(tasks);
      };
}

BackgroundTask::Conclusion conclusionOf(const ImportReport& report, const Address& address,
                                        const TaskMonitor& monitor) {
  return [text = withProblems(wordsFor(report), report.problems, monitor),
          hasLines = report.count.lines > 0, address,
          isWhole = !monitor.budget.exhausted()](BackgroundTasks& tasks) {
    if (isWhole) tasks.current().settleImport(address);
    if (hasLines) tasks.current().reloadLevel();
    return text;
  };
}

BackgroundTask::Conclusion conclusionOf(const SaveReport& report, const WhenSaved& then) {
  return [report, then](BackgroundTasks& tasks) {
    if (!tasks.isClosing()) {
      then(report);
    } else if (!report.losses.empty()) {
      throw InputError(join(report.losses, "\n"));
    }
    return std::string();
  };
}

}  // namespace

void startImport(BackgroundTasks& tasks, const std::filesystem::path& path, const ReadAs& as,
                 std::function<void()> ifOutsideLibrary) {
  startWithStore(
      tasks, "Importing solutions…",
      [path, as, ask = std::move(ifOutsideLibrary)](Store& store, const TaskMonitor& monitor) {
        const ImportReport report = importPath(path, as, store, monitor);
        return followedBy(report.hasLevelsOutsideLibrary ? ask : nullptr,
                          conclusionOf(report, absoluteAddress(path.string()), monitor), monitor);
      });
}

void startImport(BackgroundTasks& tasks, const Address& address,
                 std::shared_ptr<const Collection> collection) {
  startWithStore(
      tasks, "Importing solutions…",
      [address, collection = std::move(collection)](Store& store, const TaskMonitor& monitor) {
        return conclusionOf(importCollection(*collection, store, monitor), address, monitor);
      });
}

void startAddingToLibrary(BackgroundTasks& tasks, const std::filesystem::path& path,
                          const ReadAs& as, std::function<void()> ifHasSolutions) {
  const auto add = [&store = tasks.store(), path, as,
                    ask = std::move(ifHasSolutions)](const TaskMonitor& monitor) {
    AddedCollections library(store.folder());
    Progress progress(store, Progress::Reading::AtOnce);
    std::size_t collections = 0;
    std::size_t levels = 0;
    std::size_t updated = 0;
    bool hasSolutions = false;
    const std::vector<std::string> problems =
        gatherCollections(path, as, monitor, [&](const Gathered& found) {
          hasSolutions = hasSolutions || isWorthImporting(found.collection, progress);
          const AddedCollections::Added::Outcome outcome = library.add(found, as).outcome;
          updated += outcome == AddedCollections::Added::Outcome::Updated;
          if (outcome != AddedCollections::Added::Outcome::New) return;
          ++collections;
          levels += found.collection.levels.size();
        });
    std::vector<std::string> done;
    if (collections > 0)
      done.push_back(fmt::format("Added {} with {}", counted(collections, "collection"),
                                 counted(levels, "level")));
    if (updated > 0) done.push_back("Brought " + counted(updated, "collection") + " up to date");
    const std::string text =
        done.empty() ? "Nothing new was added to the library" : join(done, ". ");
    return followedBy(hasSolutions ? ask : nullptr, saying(withProblems(text, problems, monitor)),
                      monitor);
  };
  tasks.start("Adding to the library…", add);
}

void startExportingRecord(BackgroundTasks& tasks, const std::filesystem::path& path,
                          WhenSaved then) {
  prepareToExportRecord(tasks.store(), path);
  tasks.start("Exporting your record…",
              [&store = tasks.store(), path, then = std::move(then)](const TaskMonitor&) {
                return conclusionOf(exportRecord(store, path), then);
              });
}

void startExporting(BackgroundTasks& tasks, const Place& place,
                    std::shared_ptr<const Collection> collection, const std::filesystem::path& path,
                    WhenSaved then) {
  prepareToSave(path);
  tasks.start("Exporting…", [&store = tasks.store(), place, collection = std::move(collection),
                             path, then = std::move(then)](const TaskMonitor&) {
    return conclusionOf(exportCollection(*collection, place.address, place.readAs, store, path),
                        then);
  });
}

void startSolving(BackgroundTasks& tasks, std::shared_ptr<const Collection> collection,
                  Budget::Seconds time) {
  const std::string title = "Solving " + collection->title + "…";
  startWithStore(
      tasks, title,
      [collection = std::move(collection), time](Store& store, const TaskMonitor& monitor) {
        return saying(solveCollection(*collection, time, store, monitor));
      });
}

void startShortening(BackgroundTasks& tasks, std::shared_ptr<const Collection> collection,
                     Metric metric, Budget::Seconds time) {
  const std::string title = "Shortening " + collection->title + "…";
  startWithStore(
      tasks, title,
      [collection = std::move(collection), metric, time](Store& store, const TaskMonitor& monitor) {
        return saying(shortenCollection(*collection, metric, time, store, monitor));
      });
}

void startShortening(BackgroundTasks& tasks, WrittenSolution given, Metric metric,
                     Budget::Seconds time) {
  const auto work = [setup = tasks.current().level().setup, given = std::move(given),
                     metric](const TaskMonitor& monitor) -> BackgroundTask::Conclusion {
    const std::optional<WrittenSolution> result =
        shortened(*setup, given, {metric, monitor.threads}, monitor.budget);
    if (!result) return saying("Nudge ran out of memory");
    return [setup, given, result = *result, metric](BackgroundTasks& ended) -> std::string {
      // The player may have gone on to another level meanwhile.
      ended.current().keptSolutionsOf(setup).addShortened(given, result, metric);
      if (result.moves != given.moves)
        return fmt::format("Shortened to {}. It is under Solutions.",
                           setup->scoring().describe(result.metrics, metric));
      return result.isProvedBest ? "Nudge found no shorter way, and has proved that there is none"
                                 : "Nudge found no shorter way in that time";
    };
  };
  tasks.start("Shortening your solution…", work, time);
}

}  // namespace nudge::ui

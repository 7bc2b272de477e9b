#include "library/errands.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "library/record/batches.h"
#include "library/record/importing.h"

namespace nudge {
namespace {

using StoreWork = std::function<Errand::Conclusion(Store&, const Headway&)>;

void startWithStore(Workspace& workspace, std::string title, StoreWork work) {
  workspace.startErrand(std::move(title), [folder = workspace.dataFolder(),
                                           work = std::move(work)](const Headway& headway) {
    Store store(folder);
    return work(store, headway);
  });
}

std::string withProblems(std::string text, const std::vector<std::string>& problems,
                         const Headway& headway) {
  if (headway.budget.exhausted()) text.insert(0, "Stopped. ");
  if (!problems.empty()) text += ". " + problems.front();
  if (problems.size() > 1) text += fmt::format(" (and {} more)", problems.size() - 1);
  return text;
}

// A player who has cancelled is asked nothing more.
Errand::Conclusion followedBy(std::function<void()> question, Errand::Conclusion conclusion,
                              const Headway& headway) {
  if (!question || headway.budget.exhausted()) return conclusion;
  return
      [question = std::move(question), conclusion = std::move(conclusion)](Workspace& workspace) {
        question();
        return conclusion(workspace);
      };
}

Errand::Conclusion conclusionOf(const ImportReport& report, const Address& address,
                                const Headway& headway) {
  return [text = withProblems(report.describe(), report.problems, headway),
          hasLines = report.count.lines > 0, address,
          isWhole = !headway.budget.exhausted()](Workspace& workspace) {
    if (isWhole) workspace.settleImport(address);
    if (hasLines && !workspace.isOnTrial()) workspace.reloadLevel();
    return text;
  };
}

}  // namespace

void startImport(Workspace& workspace, const std::filesystem::path& path, const ReadAs& as,
                 std::function<void()> ifOutsideLibrary) {
  startWithStore(
      workspace, "Importing solutions…",
      [path, as, ask = std::move(ifOutsideLibrary)](Store& store, const Headway& headway) {
        const ImportReport report = importPath(path, as, store, headway);
        return followedBy(report.hasLevelsOutsideLibrary ? ask : nullptr,
                          conclusionOf(report, absoluteAddress(path.string()), headway), headway);
      });
}

void startImport(Workspace& workspace, const Address& address,
                 std::shared_ptr<const Collection> collection) {
  startWithStore(
      workspace, "Importing solutions…",
      [address, collection = std::move(collection)](Store& store, const Headway& headway) {
        return conclusionOf(importCollection(*collection, store, headway), address, headway);
      });
}

void startAddingToLibrary(Workspace& workspace, const std::filesystem::path& path, const ReadAs& as,
                          std::function<void()> ifHasSolutions) {
  startWithStore(
      workspace, "Adding to the library…",
      [path, as, ask = std::move(ifHasSolutions)](Store& store, const Headway& headway) {
        Library library(store.folder());
        Progress progress(store);
        std::size_t collections = 0;
        std::size_t levels = 0;
        bool hasSolutions = false;
        const std::vector<std::string> problems =
            gatherCollections(path, as, headway, [&](const Gathered& found) {
              hasSolutions = hasSolutions || isWorthImporting(found.collection, progress);
              if (!library.add(found, as).isNew) return;
              ++collections;
              levels += found.collection.levels.size();
            });
        const std::string added =
            collections == 0 ? "Nothing new was added to the library"
                             : fmt::format("Added {} with {}", counted(collections, "collection"),
                                           counted(levels, "level"));
        return followedBy(hasSolutions ? ask : nullptr,
                          saying(withProblems(added, problems, headway)), headway);
      });
}

void startSolving(Workspace& workspace, std::shared_ptr<const Collection> collection,
                  Budget::Seconds time) {
  const std::string title = "Solving " + collection->title + "…";
  startWithStore(workspace, title,
                 [collection = std::move(collection), time](Store& store, const Headway& headway) {
                   return saying(solveCollection(*collection, time, store, headway));
                 });
}

void startShortening(Workspace& workspace, std::shared_ptr<const Collection> collection,
                     Metric metric, Budget::Seconds time) {
  const std::string title = "Shortening " + collection->title + "…";
  startWithStore(
      workspace, title,
      [collection = std::move(collection), metric, time](Store& store, const Headway& headway) {
        return saying(shortenCollection(*collection, metric, time, store, headway));
      });
}

void startShortening(Workspace& workspace, WrittenSolution given, Metric metric,
                     Budget::Seconds time) {
  const auto work = [setup = workspace.level().setup, given = std::move(given),
                     metric](const Headway& headway) -> Errand::Conclusion {
    const std::optional<WrittenSolution> result = shortened(*setup, given, metric, headway.budget);
    if (!result) return saying("Nudge ran out of memory");
    return [setup, given, result = *result, metric](Workspace& open) -> std::string {
      // The player may have gone on to another level meanwhile.
      if (open.inPlay() != nullptr && open.level().setup == setup) {
        open.inPlay()->solutions().addShortened(given, result, metric);
      } else {
        KeptSolutions(open.progress(), setup).addShortened(given, result, metric);
      }
      if (result.moves != given.moves)
        return fmt::format("Shortened to {}. It is under Solutions in the menu.",
                           setup->scoring().describe(result.metrics, metric));
      return result.isProvedBest ? "Nudge found no shorter way, and has proved that there is none"
                                 : "Nudge found no shorter way";
    };
  };
  workspace.startErrand("Shortening your solution…", work, time);
}

}  // namespace nudge

#include "library/errands.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "library/record/batches.h"
#include "library/record/exporting.h"
#include "library/record/importing.h"
#include "library/record/record_files.h"

namespace nudge {
namespace {

using StoreWork = std::function<Errand::Conclusion(Store&, const Headway&)>;

void startWithStore(Workspace& workspace, std::string title, StoreWork work) {
  workspace.startErrand(std::move(title), [&store = workspace.store(),
                                           work = std::move(work)](const Headway& headway) {
    store.requireSaved();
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
        if (!workspace.isClosing()) question();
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

Errand::Conclusion conclusionOf(const SaveReport& report, const WhenSaved& then) {
  return [report, then](Workspace& workspace) {
    if (!workspace.isClosing()) {
      then(report);
    } else if (!report.losses.empty()) {
      throw InputError(join(report.losses, "\n"));
    }
    return std::string();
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
  const auto add = [&store = workspace.store(), path, as,
                    ask = std::move(ifHasSolutions)](const Headway& headway) {
    Library library(store.folder());
    Progress progress(store, Progress::Reading::AtOnce);
    std::size_t collections = 0;
    std::size_t levels = 0;
    std::size_t updated = 0;
    bool hasSolutions = false;
    const std::vector<std::string> problems =
        gatherCollections(path, as, headway, [&](const Gathered& found) {
          hasSolutions = hasSolutions || isWorthImporting(found.collection, progress);
          const Library::Added::Outcome outcome = library.add(found, as).outcome;
          updated += outcome == Library::Added::Outcome::Updated;
          if (outcome != Library::Added::Outcome::New) return;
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
    return followedBy(hasSolutions ? ask : nullptr, saying(withProblems(text, problems, headway)),
                      headway);
  };
  workspace.startErrand("Adding to the library…", add);
}

void startExportingRecord(Workspace& workspace, const std::filesystem::path& path, WhenSaved then) {
  prepareToExportRecord(workspace.store(), path);
  workspace.startErrand("Exporting your record…",
                        [&store = workspace.store(), path, then = std::move(then)](const Headway&) {
                          return conclusionOf(exportRecord(store, path), then);
                        });
}

void startExporting(Workspace& workspace, const Place& place,
                    std::shared_ptr<const Collection> collection, const std::filesystem::path& path,
                    WhenSaved then) {
  prepareToSave(path);
  workspace.startErrand(
      "Exporting…", [&store = workspace.store(), place, collection = std::move(collection), path,
                     then = std::move(then)](const Headway&) {
        return conclusionOf(exportCollection(*collection, place.address, place.readAs, store, path),
                            then);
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

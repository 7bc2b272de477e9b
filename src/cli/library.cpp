#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/open_store.h"
#include "cli/saving.h"
#include "library/record_files.h"
#include "library/shelves/added_collections.h"
#include "library/shelves/level_index.h"
#include "ui/words/reports.h"

namespace nudge::cli {
namespace {

// Runs `work` for each path, also after one has failed, and prints the problems that it returns.
// Returns whether none failed.
bool forEachPath(const Invocation& call, const std::vector<std::string>& paths,
                 const std::function<std::vector<std::string>(const std::string&)>& work) {
  bool allWell = true;
  for (const std::string& path : paths) {
    try {
      for (const std::string& problem : work(path)) call.errors << printable(problem) << '\n';
    } catch (const InputError& error) {
      call.errors << printable(error.what()) << '\n';
      allWell = false;
    }
  }
  return allWell;
}

void tellNewsOf(AddedCollections& library, const Invocation& call) {
  for (const std::string& news : library.takeNews()) call.errors << printable(news) << '\n';
}

std::vector<LibraryEntry> entriesOf(const Invocation& call) {
  AddedCollections library(call.dataFolder);
  std::vector<LibraryEntry> entries = library.entries();
  tellNewsOf(library, call);
  return entries;
}

LevelIndex indexOf(const Invocation& call, const std::vector<LibraryEntry>& entries,
                   std::function<LevelSummaries()> readSummaries) {
  LevelIndex::Sources sources{.dataFolder = call.dataFolder,
                              .readSummaries = std::move(readSummaries)};
  for (const LibraryEntry& entry : entries) sources.entries.push_back(entry.listed());
  Budget unlimited;
  return {sources, unlimited};
}

}  // namespace

Exit addToLibrary(const Invocation& call, const std::vector<std::string>& paths) {
  AddedCollections library(call.dataFolder);
  Budget unlimited;
  const auto add = [&](const Gathered& found) {
    using enum AddedCollections::Added::Outcome;
    const auto [entry, outcome] = library.add(found, call.readAs);
    tellNewsOf(library, call);
    if (call.json) {
      printJson(call.out, {{"collection", entry.title},
                           {"levels", entry.levels},
                           {"group", entry.group},
                           {"file", entry.address},
                           {"new", outcome == New},
                           {"updated", outcome == Updated}});
    } else {
      call.out << fmt::format("{}: {}{}\n", printable(entry.title), counted(entry.levels, "level"),
                              outcome == New       ? ""
                              : outcome == Updated ? ", brought up to date"
                                                   : ", in the library already");
    }
  };
  const auto addAll = [&](const std::string& path) {
    return gatherCollections(path, call.readAs, {unlimited}, add);
  };
  return forEachPath(call, paths, addAll) ? Exit::Yes : Exit::BadInput;
}

Exit listLibrary(const Invocation& call) {
  const std::vector<LibraryEntry> entries = entriesOf(call);
  OpenStore store(call);
  const LevelIndex index = indexOf(call, entries, Progress(store.get()).summariesReader());
  for (const LibraryEntry& entry : entries) {
    const LevelIndex::Shelf* shelf = index.find(entry.address);
    const std::size_t solved = shelf != nullptr ? shelf->solved : 0;
    if (call.json) {
      printJson(call.out, {{"collection", entry.title},
                           {"levels", entry.levels},
                           {"solved", solved},
                           {"group", entry.group},
                           {"file", entry.address}});
    } else {
      call.out << printable(fmt::format("{}{}{}: {} of {} solved", entry.group,
                                        entry.group.empty() ? "" : "/", entry.title, solved,
                                        entry.levels))
               << '\n';
    }
  }
  if (entries.empty() && !call.json)
    call.out << "The library is empty. Add to it with: nudge library add PATH\n";
  return Exit::Yes;
}

Exit searchLibrary(const Invocation& call, const std::string& text) {
  const LevelIndex index = indexOf(call, entriesOf(call), [] { return LevelSummaries(); });
  const std::vector<LevelIndex::Hit> hits = index.searchAll({text});
  for (const auto [shelf, number] : hits) {
    const IndexedLevel& level = shelf->levels->all[number];
    if (call.json) {
      printJson(call.out, {{"collection", shelf->entry.title},
                           {"level", number + 1},
                           {"title", level.title},
                           {"author", level.author},
                           {"file", shelf->entry.address}});
    } else {
      call.out << printable(fmt::format("{}, level {}: {}{}{}", shelf->entry.title, number + 1,
                                        level.title, level.author.empty() ? "" : ", by ",
                                        level.author))
               << '\n';
    }
  }
  if (hits.empty() && !call.json) call.out << "No level matches\n";
  return hits.empty() ? Exit::No : Exit::Yes;
}

Exit exportWholeRecord(const Invocation& call, const std::string& output) {
  const SaveReport report = exportRecord(OpenStore(call).get(), output);
  const std::vector<std::string> backups = tellOfSaving(call, output, report);
  if (call.json) {
    printJson(call.out, {{"file", output}, {"losses", report.losses}, {"backups", backups}});
  } else {
    call.out << "Wrote " << output << ", with " << report.contents
             << (report.losses.empty() ? "\n" : ", but not all of the record\n");
  }
  return Exit::Yes;
}

Exit importSolutions(const Invocation& call, const std::vector<std::string>& paths) {
  OpenStore store(call);
  Budget unlimited;
  ImportReport all;
  bool readAny = false;
  const bool allWell = forEachPath(call, paths, [&](const std::string& path) {
    const ImportReport report = importPath(path, call.readAs, store.get(), {unlimited});
    all.count += report.count;
    readAny = true;
    std::vector<std::string> problems = report.problems;
    for (const FailedGame& failure : report.count.failures)
      problems.push_back("Left out " + ui::wordsFor(failure));
    return problems;
  });
  if (readAny && call.json)
    printJson(call.out, {{"levels", all.count.levels},
                         {"solutions", all.count.solutions},
                         {"lines", all.count.lines}});
  if (readAny && !call.json) call.out << ui::wordsFor(all) << '\n';
  return allWell ? Exit::Yes : Exit::BadInput;
}

}  // namespace nudge::cli

#include "library/shelves/library.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/json_output.h"
#include "cli/user_data.h"
#include "library/record/record_files.h"
#include "library/shelves/level_index.h"

namespace nudge::cli {
namespace {

LevelIndex indexOf(const Invocation& call, const std::vector<LibraryEntry>& entries,
                   std::function<Standings()> readStandings) {
  LevelIndex::Sources sources{.dataFolder = call.dataFolder,
                              .readStandings = std::move(readStandings)};
  for (const LibraryEntry& entry : entries) sources.entries.push_back(entry.listed());
  Budget unlimited;
  return {sources, unlimited};
}

}  // namespace

Exit addToLibrary(const Invocation& call, const std::vector<std::string>& paths) {
  Library library(call.dataFolder);
  Budget unlimited;
  const auto add = [&](const Gathered& found) {
    const auto [entry, isNew] = library.add(found, call.readAs);
    if (call.json) {
      printJson(call.out, {{"collection", entry.title},
                           {"levels", entry.levels},
                           {"group", entry.group},
                           {"file", entry.address},
                           {"new", isNew}});
    } else {
      call.out << fmt::format("{}: {}{}\n", printable(entry.title), counted(entry.levels, "level"),
                              isNew ? "" : ", in the library already");
    }
  };
  const auto addAll = [&](const std::string& path) {
    return gatherCollections(path, call.readAs, {unlimited}, add);
  };
  return forEachPath(call, paths, addAll) ? Exit::Yes : Exit::BadInput;
}

Exit listLibrary(const Invocation& call) {
  const std::vector<LibraryEntry> entries = Library(call.dataFolder).entries();
  const std::unique_ptr<Store> store = openStore(call);
  const LevelIndex index = indexOf(call, entries, Progress(*store).standingsReader());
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
  const LevelIndex index =
      indexOf(call, Library(call.dataFolder).entries(), [] { return Standings(); });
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
  exportRecord(*openStore(call), output);
  if (call.json) {
    printJson(call.out, {{"file", output}});
  } else {
    call.out << "Wrote " << output << '\n';
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

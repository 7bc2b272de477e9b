#include "ui/browser/collection_actions.h"

#include <fmt/core.h>

#include <set>

#include "base/text.h"
#include "files/collection_writing.h"
#include "files/puzzles.h"
#include "library/record_files.h"
#include "ui/actions/task_starters.h"
#include "ui/files/file_sheet.h"
#include "ui/record/effort_sheet.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"

namespace nudge::ui {
namespace {

namespace fs = std::filesystem;

void addToLibrary(Shell& shell, const fs::path& path, const ReadAs& as) {
  startAddingToLibrary(shell.tasks(), path, as, [&shell, path, as] {
    shell.ask(
        "Are these solutions yours?",
        "There are solutions among what you added. If you import them, their "
        "levels count as solved.",
        {{"Not mine"}, {"Import", [&shell, path, as] { startImport(shell.tasks(), path, as); }}});
  });
}

void update(Shell& shell, const LibraryEntry& entry) {
  shell.current().updateInLibrary(entry);
  shell.reloadSheets();
}

// Does nothing for an empty answer.
void askForText(Shell& shell, const std::string& title, const std::string& text,
                std::function<void(const std::string&)> accept) {
  showForm(shell, title, {{"Name", text}},
           [accept = std::move(accept)](const std::vector<Field>& fields) {
             if (const std::string_view given = trim(fields[0].text); !given.empty())
               accept(std::string(given));
           });
}

void askForGroup(Shell& shell, const LibraryEntry& entry) {
  const auto moveTo = [&shell, entry](const std::string& group) {
    LibraryEntry moved = entry;
    moved.group = group;
    update(shell, moved);
  };
  std::vector<MenuItem> items{
      {"New group…", "add", [&shell, moveTo] { askForText(shell, "New group", "", moveTo); }},
      {"No group", "library", [moveTo] { moveTo(""); }, true, entry.group.empty()}};
  std::set<std::string> groups{""};
  for (const LibraryEntry& other : shell.collections().added().entries()) {
    if (groups.insert(other.group).second)
      items.push_back({other.group, "folder", [moveTo, group = other.group] { moveTo(group); },
                       true, other.group == entry.group});
  }
  showChoiceMenu(shell, "Move to group", items);
}

void askToRemove(Shell& shell, const std::string& what, std::vector<LibraryEntry> entries) {
  const auto remove = [&shell, entries = std::move(entries)] {
    for (const LibraryEntry& entry : entries) shell.current().removeFromLibrary(entry.address);
    shell.reloadSheets();
  };
  shell.ask(
      "Remove from the library?",
      what +
          "\nThe library's copy is deleted, with any edits that you saved in it. Your solutions "
          "and lines stay, and so do the files that you added it from.",
      {{"Keep"}, {"Remove", remove}});
}

std::vector<MenuItem> libraryItems(Shell& shell, const Place& place) {
  const std::optional<LibraryEntry> entry = shell.collections().added().find(place.address);
  if (!entry) {
    std::error_code ignored;
    return {{"Add to library", "library",
             [&shell, place] { addToLibrary(shell, place.address, place.readAs); },
             fs::exists(place.address, ignored)}};
  }
  const auto rename = [&shell, entry = *entry](const std::string& title) {
    LibraryEntry renamed = entry;
    renamed.title = title;
    update(shell, renamed);
  };
  return {{"Rename…", "edit",
           [&shell, title = entry->title, rename] {
             askForText(shell, "Rename the collection", title, rename);
           }},
          {"Move to group…", "folder", [&shell, entry] { askForGroup(shell, *entry); }},
          {"Remove…", "delete", [&shell, entry] { askToRemove(shell, entry->title, {*entry}); }}};
}

void tellOfExport(Shell& shell, const fs::path& path, const SaveReport& report) {
  std::string saved = "Saved " + path.string();
  if (!report.contents.empty()) saved += ", with " + report.contents;
  for (const fs::path& backup : report.backups)
    saved += ". The earlier file is kept as " + backup.filename().string();
  if (report.losses.empty()) return shell.toast(saved);
  shell.alert("Saved, but not all of it", saved + "\n" + join(report.losses, "\n"));
}

// The setup of the first level that could be read.
const Setup& setupOf(const Collection& collection) {
  return *std::ranges::find_if(collection.levels, [](const LevelRecord& level) {
            return !level.setup->puzzleName().empty();
          })->setup;
}

}  // namespace

void askWhatToAdd(Shell& shell) {
  showChooseSheet(shell, "Add to library", "Add",
                  [&shell](const fs::path& path) { addToLibrary(shell, path, {}); });
}

void askWhatToImport(Shell& shell) {
  showChooseSheet(shell, "Import solutions or a record", "Import", [&shell](const fs::path& path) {
    const ReadAs as = shell.collections().placeOf(absoluteAddress(path.string())).readAs;
    startImport(shell.tasks(), path, as, [&shell, path, as] {
      shell.ask("Keep the levels too?",
                "In your library they stay under Levels, and can be searched.",
                {{"No thanks"},
                 {"Add to library", [&shell, path, as] { addToLibrary(shell, path, as); }}});
    });
  });
}

void askWhereToExportRecord(Shell& shell, const std::function<void(const fs::path&)>& then) {
  const auto save = [&shell, then](const fs::path& path) {
    startExportingRecord(shell.tasks(), path, [&shell, path, then](const SaveReport& report) {
      if (then) then(path);
      tellOfExport(shell, path, report);
    });
  };
  showSaveSheet(shell, "Export my whole record", fmt::format("record{}", kRecordEnding),
                Overwriting::Ask, save);
}

void askWhereToExport(Shell& shell, const ShownCollection& shown) {
  const std::string name = portableName(shown.collection->title) + " with solutions" +
                           std::string(puzzleOf(setupOf(*shown.collection)).traits().usualEnding);
  const auto save = [&shell, shown](const fs::path& path) {
    startExporting(shell.tasks(), shown.place, shown.collection, path,
                   [&shell, path](const SaveReport& report) { tellOfExport(shell, path, report); });
  };
  showSaveSheet(shell, "Export with my solutions", name, Overwriting::Ask, save);
}

void askToSolve(Shell& shell, const ShownCollection& shown) {
  const auto start = [&shell, collection = shown.collection](Metric, Budget::Seconds time) {
    startSolving(shell.tasks(), collection, time);
    shell.toast("Solving. You can cancel under Levels.");
  };
  showEffortSheet(
      shell, {.title = "Solve the collection",
              .about = "Nudge tries each level that has no solution yet, while you play on. Its "
                       "solutions set a par, and don't count as yours.",
              .timeCaption = "For each level, at most",
              .start = start});
}

void askToShorten(Shell& shell, const ShownCollection& shown) {
  const auto start = [&shell, collection = shown.collection](Metric metric, Budget::Seconds time) {
    startShortening(shell.tasks(), collection, metric, time);
    shell.toast("Shortening. You can cancel under Levels.");
  };
  const Scoring& scoring = setupOf(*shown.collection).scoring();
  showEffortSheet(shell,
                  {.title = "Shorten the collection",
                   .about = "Nudge works on each level's best solution, while you play on. What it "
                            "finds is kept beside yours, never in their place.",
                   .timeCaption = "For each level, at most",
                   .scoring = scoring,
                   .metric = shell.settings().metricFor(scoring),
                   .start = start});
}

void showCollectionMenu(Shell& shell, const ShownCollection& shown) {
  std::vector<MenuItem> items = libraryItems(shell, shown.place);
  const auto importOwn = [&shell, shown] {
    shell.ask("Are these solutions yours?",
              "If you import the solutions in this collection, their levels count as solved.",
              {{"Not mine"}, {"Import", [&shell, shown] {
                                startImport(shell.tasks(), shown.place.address, shown.collection);
                              }}});
  };
  const bool canImport = !shown.place.address.starts_with(kBuiltInPrefix) &&
                         std::ranges::any_of(shown.collection->levels, hasGamesToImport);
  items.insert(
      items.end(),
      {{"Import its solutions…", "import", importOwn, canImport},
       {"Export with my solutions…", "export", [&shell, shown] { askWhereToExport(shell, shown); }},
       {"Solve every level…", "hint", [&shell, shown] { askToSolve(shell, shown); }},
       {"Shorten every solution…", "tidy", [&shell, shown] { askToShorten(shell, shown); }}});
  showChoiceMenu(shell, shown.collection->title, items);
}

void showGroupMenu(Shell& shell, const std::string& group) {
  std::vector<LibraryEntry> members = shell.collections().added().entries();
  std::erase_if(members, [&](const LibraryEntry& entry) { return entry.group != group; });
  const auto rename = [&shell, members](const std::string& name) {
    for (LibraryEntry entry : members) {
      entry.group = name;
      update(shell, entry);
    }
  };
  const std::string what =
      fmt::format("{}, with its {}", group, counted(members.size(), "collection"));
  showChoiceMenu(
      shell, group,
      {{"Rename…", "edit",
        [&shell, group, rename] { askForText(shell, "Rename the group", group, rename); }},
       {"Ungroup", "library", [rename] { rename(""); }},
       {"Remove…", "delete", [&shell, what, members] { askToRemove(shell, what, members); }}});
}

}  // namespace nudge::ui

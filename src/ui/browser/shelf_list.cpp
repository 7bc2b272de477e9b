#include "ui/browser/shelf_list.h"

#include <fmt/core.h>

#include "base/text.h"
#include "library/shelves/own_files.h"
#include "system/files.h"
#include "system/folders.h"
#include "ui/browser/collection_actions.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr std::size_t kMostRecent = 8;
constexpr std::size_t kLargestGroupShownOpen = 30;

bool isAmong(const Address& address, const std::vector<CatalogueEntry>& entries) {
  return std::ranges::find(entries, address, &CatalogueEntry::address) != entries.end();
}

}  // namespace

ShelfList::ShelfList(Shell& shell) : shell_(shell) {
  reload();
  for (const Section& section : sections_) {
    if (section.kind == Kind::Group && section.entries.size() > kLargestGroupShownOpen)
      folded_.emplace(section.kind, section.title);
  }
  layOut();
}

std::optional<Address> ShelfList::reload() {
  std::set<Address> before;
  for (const CatalogueEntry& entry : toIndex()) before.insert(entry.address);
  std::optional<Address> added;
  static const std::vector<CatalogueEntry> campaign = builtInCollections(kCampaignFolder);
  static const std::vector<CatalogueEntry> extras = builtInCollections(kExtrasFolder);
  Collections& collections = shell_.collections();
  const std::vector<CatalogueEntry> installed = installedCollections(systemDataFolders());
  const std::vector<CatalogueEntry> own = ownCollections(collections.dataFolder());
  const Collections::Folder& folder = collections.openFolder();
  sections_ = {{Kind::Recent, "Recent"},
               {Kind::Fixed, folder.title, folder.entries},
               {Kind::Fixed, "Library"}};
  for (const Place& place : collections.places().all()) {
    std::vector<CatalogueEntry>& recent = sections_.front().entries;
    const bool isListed = place.address.starts_with(kBuiltInPrefix) ||
                          collections.added().holds(place.address) ||
                          isAmong(place.address, installed) || isAmong(place.address, own) ||
                          isAmong(place.address, folder.entries);
    if (!isListed && recent.size() < kMostRecent)
      recent.push_back({place.address,
                        place.title,
                        std::filesystem::path(asLocalPath(place.address)).filename().string(),
                        {},
                        "file"});
  }
  try {
    for (const LibraryEntry& entry : collections.added().entries()) {
      const bool isNewGroup = !entry.group.empty() && (sections_.back().kind != Kind::Group ||
                                                       sections_.back().title != entry.group);
      if (isNewGroup) sections_.push_back({Kind::Group, entry.group});
      sections_.back().entries.push_back(entry.listed());
      if (!added && !before.contains(entry.address)) added = entry.address;
    }
  } catch (const InputError& error) {
    shell_.later([error] { throw InputError(error); });
  }
  sections_.push_back({Kind::Fixed, "Pasted and generated", own});
  sections_.push_back({Kind::Fixed, "Campaign", campaign});
  for (const CatalogueEntry& entry : extras) {
    const std::string title = "Extras: " + entry.shelf;
    if (sections_.back().title != title) sections_.push_back({Kind::Fixed, title});
    sections_.back().entries.push_back(entry);
  }
  sections_.push_back({Kind::Fixed, "Installed", installed});
  std::erase_if(sections_, [](const Section& section) { return section.entries.empty(); });
  layOut();
  return added;
}

void ShelfList::layOut() {
  rows_.clear();
  for (const Section& section : sections_) {
    rows_.push_back({&section, nullptr});
    if (folded_.contains({section.kind, section.title})) continue;
    for (const CatalogueEntry& entry : section.entries) rows_.push_back({&section, &entry});
  }
}

std::vector<CatalogueEntry> ShelfList::toIndex() const {
  std::vector<CatalogueEntry> entries;
  for (const Section& section : sections_) {
    if (section.kind != Kind::Recent)
      entries.insert(entries.end(), section.entries.begin(), section.entries.end());
  }
  return entries;
}

bool ShelfList::has(const Address& address) const {
  return std::ranges::any_of(
      sections_, [&](const Section& section) { return isAmong(address, section.entries); });
}

std::optional<Address> ShelfList::firstOfLibrary() const {
  for (const CatalogueEntry& entry : toIndex()) {
    if (!entry.address.starts_with(kBuiltInPrefix)) return entry.address;
  }
  return std::nullopt;
}

void ShelfList::reveal(const Address& address) {
  for (const Section& section : sections_) {
    if (isAmong(address, section.entries)) folded_.erase({section.kind, section.title});
  }
  layOut();
  const auto row = std::ranges::find_if(
      rows_, [&](Row one) { return one.entry != nullptr && one.entry->address == address; });
  if (row != rows_.end()) list_.reveal(row - rows_.begin());
}

std::optional<Address> ShelfList::draw(Gui& gui, Rect room, const Address& chosen,
                                       const LevelIndex* index) {
  std::optional<Address> tapped;
  const std::size_t foldedBefore = folded_.size();
  list_.draw(gui, room, rows_.size(), gui.px(50), [&](std::size_t number, Rect rect) {
    const auto [section, entry] = rows_[number];
    if (entry == nullptr) return drawHeading(gui, rect, *section, index);
    if (drawEntry(gui, rect, *entry, entry->address == chosen, index)) tapped = entry->address;
  });
  if (folded_.size() != foldedBefore) layOut();
  return tapped;
}

void ShelfList::drawHeading(Gui& gui, Rect rect, const Section& section, const LevelIndex* index) {
  const Palette& palette = gui.palette();
  if (section.kind == Kind::Group &&
      iconButton(gui, cutRight(rect, gui.px(kTouchSize)), "More for " + section.title, "more"))
    shell_.later([&shell = shell_, group = section.title] { showGroupMenu(shell, group); });
  const std::pair key(section.kind, section.title);
  const bool isFolded = folded_.contains(key);
  if (hotspot(gui, rect, "Fold " + section.title).pressed && folded_.erase(key) == 0)
    folded_.insert(key);

  rect = inset(rect, gui.px(12), gui.px(5));
  gui.icon(isFolded ? "next" : "opened", cutLeft(rect, gui.px(24)).centre(), palette.accent, 16);
  cutLeft(rect, gui.px(12));
  if (isFolded) {
    std::size_t solved = 0;
    for (const CatalogueEntry& entry : section.entries) {
      if (const LevelIndex::Shelf* shelf = index != nullptr ? index->find(entry.address) : nullptr)
        solved += shelf->solved;
    }
    gui.note(
        cutBottom(rect, gui.px(18)),
        fmt::format("{}  ·  {} solved", counted(section.entries.size(), "collection"), solved));
  }
  gui.text(rect, section.title, {Font::Small, Align::Left, palette.accent});
}

bool ShelfList::drawEntry(Gui& gui, Rect rect, const CatalogueEntry& entry, bool chosen,
                          const LevelIndex* index) {
  const Palette& palette = gui.palette();
  const Touch touch = hotspot(gui, rect, entry.title);
  if (chosen || touch.hovered) gui.box(rect.grown(-gui.px(1)), palette.control, 10);
  Rect text = inset(rect, gui.px(12), gui.px(5));
  gui.icon(entry.icon, cutLeft(text, gui.px(24)).centre(),
           chosen ? palette.accent : palette.quietText);
  cutLeft(text, gui.px(12));
  gui.text(cutTop(text, gui.px(22)), entry.title, {chosen ? Font::Strong : Font::Body});
  if (const LevelIndex::Shelf* shelf = index != nullptr ? index->find(entry.address) : nullptr) {
    const std::string tally =
        fmt::format("{} of {} solved{}", shelf->solved, shelf->statuses.size(),
                    entry.credit.empty() ? "" : "  ·  ");
    const bool isDone = shelf->solved == shelf->statuses.size();
    gui.text(cutLeft(text, gui.measure(tally, Font::Small).x + 1), tally,
             {Font::Small, Align::Left, isDone ? palette.success : palette.quietText});
  }
  gui.note(text, entry.credit);
  return touch.pressed;
}

}  // namespace nudge::ui

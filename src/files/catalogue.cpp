#include "files/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/encoding.h"
#include "base/files.h"
#include "base/resources.h"
#include "base/text.h"
#include "files/level_files.h"
#include "files/puzzles.h"
#include "system/folders.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

struct Series {
  std::string_view stem;
  std::string_view title;
  std::string_view author;
};

// The files of cavepacker-data name neither their collection nor, mostly, its author.
constexpr std::array<Series, 8> kCavePackerSeries{{
    {"microban", "Microban", "David W. Skinner"},
    {"sasquatch", "Sasquatch", "David W. Skinner"},
    {"xsokoban", "XSokoban", "Thinking Rabbit and others"},
    {"grigrspecial", "GRIGoRusha Special", "Evgeny Grigoriev"},
    {"gri", "GRIGoRusha", "Evgeny Grigoriev"},
    {"mgerhardy", "Martin Gerhardy's levels", "Martin Gerhardy"},
    {"multiplayer", "CavePacker for two", "Martin Gerhardy"},
    {"tutorial", "CavePacker tutorial", "The CavePacker project"},
}};

CatalogueEntry describeSeries(const fs::path& folder, const std::string& series) {
  constexpr std::array<std::string_view, 10> kVolumes{"",   "",    " II",  " III",  " IV",
                                                      " V", " VI", " VII", " VIII", " IX"};
  CatalogueEntry entry{(folder / (series + '*')).string(), series, "from cavepacker-data"};
  const std::size_t nameEnd = std::min(series.find_first_of("0123456789"), series.size());
  const auto* known =
      std::ranges::find(kCavePackerSeries, series.substr(0, nameEnd), &Series::stem);
  if (known == kCavePackerSeries.end()) return entry;
  const std::size_t volume = parseNumber<std::size_t>(series.substr(nameEnd, 2)).value_or(1);
  entry.title = known->title;
  entry.title +=
      volume < kVolumes.size() ? std::string(kVolumes[volume]) : fmt::format(" {}", volume);
  entry.author = known->author;
  entry.credit = fmt::format("{}, {}", known->author, entry.credit);
  return entry;
}

// The files that a folder's levels came from.
class FolderContents {
 public:
  explicit FolderContents(const Collection& whole) {
    for (const LevelRecord& level : whole.levels) {
      if (levelsIn_[level.file]++ == 0) files_.emplace_back(level.file);
    }
    for (const fs::path& file : files_) {
      ++seriesIn_[file.parent_path()][seriesOf(file)];
      if (levelsIn_[file] > 1) hasLargeFiles_.insert(seriesAddressOf(file));
    }
  }

  std::vector<Address> addresses() const {
    std::vector<Address> addresses;
    std::set<Address> listed;
    std::map<fs::path, bool> isWhole;
    for (const fs::path& file : files_) {
      const auto [folder, isNew] = isWhole.try_emplace(file.parent_path());
      if (isNew) folder->second = isOneCollection(folder->first);
      const bool isInSeries = seriesIn_.at(folder->first).at(seriesOf(file)) > 1 &&
                              !hasLargeFiles_.contains(seriesAddressOf(file));
      const Address address = folder->second ? folder->first.string()
                              : isInSeries   ? seriesAddressOf(file)
                                             : file.string();
      if (listed.insert(address).second) addresses.push_back(address);
    }
    return addresses;
  }

 private:
  static Address seriesAddressOf(const fs::path& file) {
    return (file.parent_path() / (seriesOf(file) + '*')).string();
  }

  bool isOneCollection(const fs::path& folder) const {
    const auto spoils = [&](const fs::path& file) {
      if (file.parent_path() != folder) return file.string().starts_with((folder / "").string());
      const auto& series = seriesIn_.at(folder);
      return levelsIn_.at(file) > 1 ||
             (series.size() > 1 && series.at(seriesOf(file)) >= kShortestSeries);
    };
    return std::ranges::none_of(files_, spoils);
  }

  std::vector<fs::path> files_;  // In the order of play.
  std::map<fs::path, std::size_t> levelsIn_;
  std::map<fs::path, std::map<std::string, std::size_t>> seriesIn_;  // Their lengths, by folder.
  std::set<Address> hasLargeFiles_;  // The series with a file of several levels.
};

// Going by their names alone, so that none has to be read.
std::vector<fs::path> filesIfReadable(const fs::path& folder) {
  try {
    return levelFilesIn(folder, Depth::OneFolder, [](const fs::path& name) {
      return holdsLevels(name) && !hasNoEnding(name);
    });
  } catch (const InputError&) {
    return {};
  }
}

// With only their addresses and shelves.
std::vector<CatalogueEntry> listedIn(std::string_view folder) {
  std::vector<CatalogueEntry> entries;
  for (const std::string_view line : split(resource(fmt::format("levels/{}order", folder)), '\n')) {
    const std::vector<std::string_view> parts = split(line, ':');
    for (const std::string_view name : words(parts.back())) {
      entries.push_back({.address = fmt::format("{}{}{}", kBuiltInPrefix, folder, name),
                         .shelf = std::string(parts.size() > 1 ? parts.front() : "")});
    }
  }
  return entries;
}

}  // namespace

std::vector<Address> builtInAddresses(std::string_view folder) {
  std::vector<Address> addresses;
  std::ranges::transform(listedIn(folder), std::back_inserter(addresses), &CatalogueEntry::address);
  return addresses;
}

std::vector<CatalogueEntry> builtInCollections() {
  std::vector<CatalogueEntry> entries = builtInCollections(kCampaignFolder);
  std::ranges::move(builtInCollections(kExtrasFolder), std::back_inserter(entries));
  return entries;
}

std::vector<CatalogueEntry> builtInCollections(std::string_view folder) {
  std::vector<CatalogueEntry> entries;
  for (const CatalogueEntry& listed : listedIn(folder)) {
    const Collection collection = loadCollection(listed.address);
    const std::string_view puzzle = puzzleOf(*collection.levels.front().setup).name();
    entries.push_back({listed.address, collection.title, capitalised(puzzle), collection.author,
                       std::string(puzzle), listed.shelf});
  }
  return entries;
}

std::vector<CatalogueEntry> installedCollections(const std::vector<fs::path>& dataFolders) {
  std::vector<CatalogueEntry> entries;
  for (const fs::path& data : dataFolders) {
    const fs::path maps = data / "games" / "cavepacker" / "maps";
    std::set<std::string> series;
    for (const fs::path& file : filesIfReadable(maps)) series.insert(seriesOf(file));
    for (const std::string& name : series) entries.push_back(describeSeries(maps, name));

    // The other level sets of xsok have rules of their own.
    for (const char* name : {"games/xsok/Sokoban.def", "games/xsok/Sokoban.def.gz"}) {
      if (!pathExists(data / name)) continue;
      entries.push_back({(data / name).string(), "Sokoban (xsok)",
                         "Thinking Rabbit and others, from xsok", "Thinking Rabbit and others"});
    }
    for (const fs::path& file : filesIfReadable(data / "nudge" / "levels")) {
      entries.push_back({file.string(), stemOf(file), "from " + file.parent_path().string()});
    }
  }
  return entries;
}

std::vector<CatalogueEntry> collectionsWithin(const Address& folder, const Collection& whole) {
  std::vector<CatalogueEntry> entries;
  for (const Address& address : FolderContents(whole).addresses()) {
    const fs::path place = fs::path(address).lexically_relative(folder);
    try {
      const Collection part = address == folder ? whole : loadCatalogued(address, {});
      const std::string_view puzzle = part.levels.front().setup->puzzleName();
      entries.push_back({address, part.title, decodeText(place.generic_string()), part.author,
                         puzzle.empty() ? "file" : std::string(puzzle)});
    } catch (const InputError&) {
      // Choosing it will say what is wrong.
      entries.push_back({address,
                         stemOf(address),
                         decodeText(place.generic_string()),
                         {},
                         std::string(kIconOfUnreadable)});
    }
  }
  return entries;
}

bool isInstalled(const Address& address) {
  return std::ranges::any_of(systemDataFolders(), [&](const fs::path& data) {
    return address.starts_with((data / "games" / "").string()) ||
           address.starts_with((data / "nudge" / "levels" / "").string());
  });
}

Collection loadCatalogued(const Address& address, const ReadAs& as) {
  Collection collection = loadCollection(address, as);
  if (!isInstalled(address)) return collection;
  for (const CatalogueEntry& entry : installedCollections(systemDataFolders())) {
    if (entry.address != address) continue;
    collection.title = entry.title;
    collection.author = entry.author;
  }
  return collection;
}

}  // namespace nudge

#include "library/shelves/added_collections.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "files/differences.h"
#include "files/level_files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

// Other programs rewrite a file with every solution that they save in it, so those do not count.
Fingerprint idOf(const Collection& collection) {
  Fingerprint fingerprint = fingerprintOf(collection.title);
  for (const LevelRecord& level : collection.levels)
    fingerprint = fingerprintOf(level.title + '\n' + boardKeyOf(level), fingerprint);
  return fingerprint;
}

// The versions of a collection take the ids that follow its own, so that any library knows them
// for versions.
Fingerprint after(Fingerprint id) { return Fingerprint{static_cast<std::uint64_t>(id) + 1}; }

bool areVersions(Fingerprint a, Fingerprint b) {
  constexpr std::uint64_t kMostVersions = 10'000;
  return static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b) + kMostVersions <
         2 * kMostVersions;
}

Description descriptionOf(const LibraryEntry& entry, const CopyFolder& copy) {
  return {entry.title, entry.group, entry.readAs,
          copy.description().value_or(Description()).asAdded};
}

// What the files of a copy hold, were they in that folder.
std::optional<Collection> collectionIn(const fs::path& folder, const ArchivedFiles& files,
                                       const Description& description) try {
  ArchivedFiles placed;
  for (const auto& [name, bytes] : files) placed[folder / name] = bytes;
  Collection collection = readGathered(folder, placed, description.readAs);
  // A file with another ending was copied alone, and Nudge 0.2 exported its backup too.
  if (collection.levels.empty() && !placed.empty()) {
    const auto& [path, bytes] = *placed.begin();
    collection = parseCollection(EncodedText(bytes, description.readAs.encoding).text(),
                                 path.string(), description.readAs.tiling);
  }
  return collection.levels.empty() ? std::nullopt : std::optional(std::move(collection));
} catch (const InputError&) {
  return std::nullopt;
}

// A collection of several files has one level in each.
bool hasLostFiles(const LibraryEntry& entry) {
  std::error_code error;
  if (!fs::is_directory(entry.address, error)) return !fs::exists(entry.address, error);
  const auto isLevelFile = [](const fs::directory_entry& file) {
    return holdsLevels(file.path().filename());
  };
  return std::cmp_less(std::count_if(fs::directory_iterator(entry.address, error),
                                     fs::directory_iterator(), isLevelFile),
                       entry.levels);
}

// Returns whether it could: only the same files can be replaced, and only if that loses no game,
// and nothing that the player has changed.
bool replaceFiles(const CopyFolder& copy, Description description, const ArchivedFiles& files,
                  const Surplus& lost) {
  const ArchivedFiles old = copy.read();
  const bool isUnedited = description.asAdded == fingerprintOf(old);
  const auto isReplaced = [&](const auto& file) { return files.contains(file.first); };
  if (lost.hasGames() || !(isUnedited || lost.isEmpty()) || !std::ranges::all_of(old, isReplaced))
    return false;
  for (const auto& [name, bytes] : files) {
    if (!lost.isEmpty()) {
      writeKeepingBackup(copy.path() / name, bytes);
    } else if (!old.contains(name) || old.at(name) != bytes) {
      writeFileAtomically(copy.path() / name, bytes);
    }
  }
  description.asAdded = fingerprintOf(files);
  copy.describe(description);
  return true;
}

void addGamesTo(const LibraryEntry& entry, const Collection& collection,
                std::span<const NewGames> games) {
  std::map<std::string, std::vector<NewGames>> byFile;
  for (const NewGames& added : games) {
    const std::string& file = collection.levels[added.index].file;
    byFile[file.empty() ? entry.address : file].push_back(added);
  }
  for (const auto& [file, added] : byFile) {
    if (!addGames(added, file, entry.readAs).empty())
      throw InputError(file, "it was changed meanwhile; add the collection again");
  }
}

}  // namespace

AddedCollections::AddedCollections(const fs::path& dataFolder, Sqlite::BusyTimeout busyTimeout)
    : folder_(absoluteAddress((dataFolder / "library").string())), index_(folder_, busyTimeout) {}

bool AddedCollections::holds(const Address& address) const {
  return address.starts_with((folder_ / "").string());
}

std::optional<CopyFolder> AddedCollections::copyAt(const Address& address) const {
  if (!holds(address)) return std::nullopt;
  return CopyFolder::named(folder_,
                           fs::path(address).lexically_relative(folder_).begin()->string());
}

LibraryEntry AddedCollections::index(const CopyFolder& copy, const Description& description,
                                     const Collection& collection) const {
  index_.put(copy, description, collection);
  if (std::optional<LibraryEntry> entry = index_.find(copy.id())) return std::move(*entry);
  throw InputError(folder_.string(), "the library's index does not keep what is put in it");
}

LibraryEntry AddedCollections::entryOf(const CopyFolder& copy) {
  if (std::optional<LibraryEntry> entry = index_.find(copy.id())) return std::move(*entry);
  std::optional<Description> description = copy.description();
  const Collection collection =
      loadCollection(copy.address(), description ? description->readAs : ReadAs());
  if (!description) {
    description = {collection.title, "Recovered"};
    news_.push_back(fmt::format(
        "The library had lost the name and group of {}. It is now in the group Recovered.",
        collection.title));
  }
  return index(copy, *description, collection);
}

std::vector<LibraryEntry> AddedCollections::entries() {
  std::vector<LibraryEntry> all = index_.entries();
  std::set<Fingerprint> indexed;
  for (const LibraryEntry& entry : all) {
    indexed.insert(entry.id);
    noteLostFiles(entry);
  }
  for (const CopyFolder& copy : CopyFolder::allIn(folder_)) {
    try {
      if (!indexed.contains(copy.id())) all.push_back(entryOf(copy));
    } catch (const InputError& error) {
      noteUnreadable(copy, error);
    }
  }
  const auto isBefore = [](const std::string& a, const std::string& b) {
    return naturalLess(lowerCase(a), lowerCase(b));
  };
  std::ranges::sort(all, {}, &LibraryEntry::address);
  std::ranges::stable_sort(all, isBefore, &LibraryEntry::title);
  std::ranges::stable_sort(all, isBefore, &LibraryEntry::group);
  return all;
}

std::optional<LibraryEntry> AddedCollections::find(const Address& address) try {
  const std::optional<CopyFolder> copy = copyAt(address);
  if (!copy) return std::nullopt;
  LibraryEntry entry = entryOf(*copy);
  return entry.address == address ? std::optional(std::move(entry)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

bool AddedCollections::has(const Collection& collection) {
  return pathExists(CopyFolder(folder_, idOf(collection)).path());
}

std::vector<IndexedLevel> AddedCollections::levelsOf(const Address& address) {
  const std::optional<CopyFolder> copy = copyAt(address);
  if (!copy) return {};
  if (auto levels = index_.levelsOf(copy->id())) return std::move(*levels);
  entryOf(*copy);
  return index_.levelsOf(copy->id()).value_or(std::vector<IndexedLevel>());
}

// A version whose files hold no level any more is left as it is.
std::vector<AddedCollections::Version> AddedCollections::versionsOf(Fingerprint id) {
  std::vector<Version> versions;
  for (const CopyFolder& copy : CopyFolder::allIn(folder_)) {
    if (!areVersions(copy.id(), id)) continue;
    const std::optional<LibraryEntry> known = index_.find(copy.id());
    if (known && hasLostFiles(*known)) continue;
    const Description description =
        known ? descriptionOf(*known, copy) : copy.description().value_or(Description());
    if (std::optional<Collection> collection = collectionIn(copy.path(), copy.read(), description))
      versions.push_back({copy, entryOf(copy), std::move(*collection)});
  }
  std::ranges::sort(versions, {}, [](const Version& version) { return version.copy.id(); });
  return versions;
}

// The outcome is Updated if any were missing, and otherwise Known.
AddedCollections::Added::Outcome AddedCollections::restoreMissingFiles(Fingerprint id,
                                                                       const ArchivedFiles& files) {
  const std::optional<LibraryEntry> entry = index_.find(id);
  if (!entry || !hasLostFiles(*entry)) return Added::Outcome::Known;
  const CopyFolder copy(folder_, id);
  makeFolder(copy.path());
  for (const auto& [name, bytes] : files) {
    if (!readFileIfThere(copy.path() / name)) writeFileAtomically(copy.path() / name, bytes);
  }
  const Description description = descriptionOf(*entry, copy);
  copy.describe(description);
  index(copy, description, loadCollection(copy.address(), entry->readAs));
  return Added::Outcome::Updated;
}

// The files go first, so that the index never names a copy that is not there.
AddedCollections::Added AddedCollections::create(Fingerprint id, Description description,
                                                 const ArchivedFiles& files,
                                                 const Collection& collection) {
  std::set<std::string> titles;
  for (; pathExists(CopyFolder(folder_, id).path()); id = after(id))
    titles.insert(index_.find(id).value_or(LibraryEntry()).title);
  const std::string title = description.title;
  for (int number = 2; titles.contains(description.title); ++number)
    description.title = fmt::format("{} ({})", title, number);
  const CopyFolder copy(folder_, id);
  copy.create(files, description);
  return {index(copy, description, collection)};
}

AddedCollections::Added AddedCollections::add(const Gathered& found, const ReadAs& as) {
  const Fingerprint id = idOf(found.collection);
  const ArchivedFiles files = withPortableNames(found.files);
  const Added::Outcome ifSame = restoreMissingFiles(id, files);
  const std::vector<Version> versions = versionsOf(id);
  const Fingerprint asAdded = fingerprintOf(files);
  // The boards and titles are those that were added, so where they differ, the copy was edited.
  for (const auto& [copy, entry, collection] : versions) {
    if (descriptionOf(entry, copy).asAdded == asAdded) return {entry, ifSame};
    const Surplus gained = surplusOf(found.collection, collection);
    if (!gained.hasGames() && !gained.hasNotes) return {entry, ifSame};
  }
  for (const auto& [copy, entry, collection] : versions) {
    if (replaceFiles(copy, descriptionOf(entry, copy), files,
                     surplusOf(collection, found.collection)))
      return {index(copy, descriptionOf(entry, copy), found.collection), Added::Outcome::Updated};
  }
  for (const auto& [copy, entry, collection] : versions) {
    const Surplus gained = surplusOf(found.collection, collection);
    if (gained.hasNotes || gained.hasStrayGames) continue;
    addGamesTo(entry, collection, gained.games);
    return {entry, Added::Outcome::Updated};
  }
  return create(id, {found.collection.title, found.group, as, asAdded}, files, found.collection);
}

AddedCollections::Added AddedCollections::addVersion(Fingerprint id, const Description& description,
                                                     const ArchivedFiles& given) {
  const ArchivedFiles files = withPortableNames(given);
  const std::optional<Collection> added =
      collectionIn(CopyFolder(folder_, id).path(), files, description);
  if (!added) throw InputError("its files hold no level");
  const Added::Outcome ifSame = restoreMissingFiles(id, files);
  for (const auto& [copy, entry, collection] : versionsOf(id)) {
    if (fingerprintOf(copy.read()) == fingerprintOf(files) ||
        surplusOf(*added, collection).isEmpty())
      return {entry, ifSame};
  }
  return create(id, description, files, *added);
}

void AddedCollections::update(const LibraryEntry& entry) {
  const CopyFolder copy(folder_, entry.id);
  if (pathExists(copy.path())) copy.describe(descriptionOf(entry, copy));
  index_.rename(entry);
}

void AddedCollections::reindex(const Address& address, std::span<const IndexedLevel> levels) {
  if (const std::optional<CopyFolder> copy = copyAt(address)) index_.setLevels(copy->id(), levels);
}

// If only the first step is made, the collection is indexed again and nothing has changed.
void AddedCollections::remove(const Address& address) {
  const std::optional<CopyFolder> copy = copyAt(address);
  if (!copy) return;
  index_.erase(copy->id());
  copy->remove();
}

// The index only adds to what the folders say, so this works on a disk that cannot be written.
void AddedCollections::forEachCopy(const CopyVisitor& visit) {
  std::map<Fingerprint, LibraryEntry> indexed;
  try {
    for (LibraryEntry& entry : index_.entries()) indexed[entry.id] = std::move(entry);
  } catch (const InputError&) {
    indexed.clear();
  }
  for (const auto& [id, entry] : indexed) noteLostFiles(entry);
  for (const CopyFolder& copy : CopyFolder::allIn(folder_)) {
    try {
      const auto entry = indexed.find(copy.id());
      const Description description =
          entry != indexed.end() ? descriptionOf(entry->second, copy)
                                 : copy.description().value_or(Description{stemOf(copy.address())});
      if (const ArchivedFiles files = copy.read(); !files.empty())
        visit(copy.id(), description, files);
    } catch (const InputError& error) {
      noteUnreadable(copy, error);
    }
  }
}

void AddedCollections::noteLostFiles(const LibraryEntry& entry) {
  if (hasLostFiles(entry) && unreadable_.insert(entry.id).second)
    news_.push_back(
        fmt::format("A file of {} is missing from the library, and is left out. Add the "
                    "collection again to bring it back: {}",
                    entry.title, entry.address));
}

void AddedCollections::noteUnreadable(const CopyFolder& copy, const InputError& error) {
  if (unreadable_.insert(copy.id()).second)
    news_.push_back(fmt::format("A collection of the library is left out: {}", error.what()));
}

}  // namespace nudge

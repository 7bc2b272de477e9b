#include "library/shelves/copy_folder.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <set>

#include "base/file_writing.h"
#include "base/text.h"
#include "base/unicode.h"
#include "files/level_files.h"
#include "system/files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDescriptionName = ".about.json";

std::string inHex(Fingerprint fingerprint) {
  return fmt::format("{:016x}", static_cast<std::uint64_t>(fingerprint));
}

std::optional<Fingerprint> fingerprintInHex(const std::string& text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number, 16);
  return inHex(Fingerprint{number}) == text ? std::optional(Fingerprint{number}) : std::nullopt;
}

void writeDescription(const fs::path& folder, const Description& description) {
  const nlohmann::ordered_json json{
      {"version", 1},
      {"title", description.title},
      {"group", description.group},
      {"tiling", description.readAs.tilingName()},
      {"encoding", description.readAs.encoding},
      {"as_added", description.asAdded ? inHex(*description.asAdded) : ""}};
  writeFileAtomically(folder / kDescriptionName,
                      json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace

ArchivedFiles withPortableNames(const ArchivedFiles& files) {
  ArchivedFiles renamed;
  std::set<std::string> taken;
  for (const auto& [path, bytes] : files) {
    // Reading a folder passes over hidden files, and Windows does not tell names apart by case.
    std::string name = portableName(path.filename().string());
    while (isHidden(name) || !taken.insert(foldCase(name)).second) name.insert(0, "_");
    renamed[name] = bytes;
  }
  return renamed;
}

Fingerprint fingerprintOf(const ArchivedFiles& files) {
  Fingerprint all = Fingerprint::OfNothing;
  for (const auto& [name, bytes] : files) all = fingerprintOf(bytes, fingerprintOf("\n", all));
  return all;
}

CopyFolder::CopyFolder(const fs::path& library, Fingerprint id)
    : id_(id), path_(library / inHex(id)) {}

std::optional<CopyFolder> CopyFolder::named(const fs::path& library, const std::string& name) {
  const std::optional<Fingerprint> id = fingerprintInHex(name);
  return id ? std::optional(CopyFolder(library, *id)) : std::nullopt;
}

std::vector<CopyFolder> CopyFolder::allIn(const fs::path& library) {
  std::vector<CopyFolder> folders;
  std::error_code error;
  if (!fs::exists(library, error) && !error) return folders;
  for (fs::directory_iterator entry(library, error), end; !error && entry != end;
       entry.increment(error)) {
    if (const auto copy = named(library, entry->path().filename().string()))
      folders.push_back(*copy);
  }
  if (error) throw InputError(library.string(), "cannot read the folder: " + error.message());
  return folders;
}

Address CopyFolder::address() const {
  std::vector<fs::path> found = levelFilesIn(path_);
  // A file with another ending was copied alone.
  if (found.empty()) found = files();
  return (found.size() == 1 ? found.front() : path_).string();
}

// Whatever their endings, as a file that was named outright may have any. Backups are left out.
std::vector<fs::path> CopyFolder::files() const {
  const std::vector<fs::path> all =
      levelFilesIn(path_, Depth::OneFolder, [](const fs::path& name) { return !isHidden(name); });
  std::vector<fs::path> found = all;
  std::erase_if(found, [&](const fs::path& file) {
    return file.extension().string().starts_with(".bak") &&
           std::ranges::count(all, path_ / file.stem()) > 0;
  });
  return found;
}

ArchivedFiles CopyFolder::read() const {
  ArchivedFiles contents;
  for (const fs::path& file : files()) contents[file.filename()] = readFile(file).bytes;
  return contents;
}

std::optional<Description> CopyFolder::description() const try {
  const std::optional<FileContents> file = readFileIfThere(path_ / kDescriptionName);
  if (!file) return std::nullopt;
  const auto json = nlohmann::json::parse(file->bytes);
  const auto text = [&](const char* field) { return json.at(field).get<std::string>(); };
  return Description{text("title"),
                     text("group"),
                     {tilingNamed(text("tiling")), text("encoding")},
                     fingerprintInHex(text("as_added"))};
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

void CopyFolder::describe(const Description& description) const {
  writeDescription(path_, description);
}

fs::path CopyFolder::hiddenPath() const {
  return firstFreeName(path_.parent_path() / fmt::format(".{}-{}", inHex(id_), processNumber()));
}

void CopyFolder::create(const ArchivedFiles& files, const Description& description) const {
  const fs::path hidden = hiddenPath();
  try {
    makeFolder(hidden);
    for (const auto& [name, bytes] : files) writeFileAtomically(hidden / name, bytes);
    writeDescription(hidden, description);
    moveFile(hidden, path_);
  } catch (const InputError& error) {
    std::error_code ignored;
    fs::remove_all(hidden, ignored);
    throw InputError(path_.parent_path().string(), error.problem());
  }
}

void CopyFolder::remove() const {
  const fs::path hidden = hiddenPath();
  std::error_code ignored;
  if (fs::exists(path_, ignored)) moveFile(path_, hidden);
  fs::remove_all(hidden, ignored);  // If it stays behind, it does no harm.
}

}  // namespace nudge

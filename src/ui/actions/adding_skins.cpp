#include "ui/actions/adding_skins.h"

#include <fmt/core.h>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/files.h"
#include "base/text.h"
#include "files/level_files.h"
#include "ui/skins/current_skin.h"

namespace nudge::ui {
namespace {

namespace fs = std::filesystem;

// The bytes are there already for a picture from an archive.
using FoundPictures = std::map<fs::path, std::optional<std::string>>;

// The window waits for this, so it looks only so far into a folder such as the home folder.
FoundPictures picturesInFolder(const fs::path& folder) {
  constexpr int kDeepest = 3;
  constexpr std::size_t kMostEntries = 20'000;
  FoundPictures pictures;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (std::size_t seen = 0; !error && entry != fs::end(entry) && seen < kMostEntries;
       entry.increment(error), ++seen) {
    std::error_code ignored;
    if (entry.depth() == kDeepest || isHidden(entry->path().filename()))
      entry.disable_recursion_pending();
    if (isPictureName(entry->path()) && entry->is_regular_file(ignored)) pictures[entry->path()];
  }
  return pictures;
}

FoundPictures picturesIn(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return picturesInFolder(path);
  FoundPictures pictures;
  if (!isArchiveName(path)) return pictures;
  const auto isWanted = [](const fs::path& name) { return isPictureName(name) && !isHidden(name); };
  const std::string archive = readFile(path).bytes;
  try {
    for (auto& [name, bytes] : unpackArchive(archive, isWanted).value_or(ArchivedFiles()))
      pictures[path / name] = std::move(bytes);
  } catch (const InputError& error) {
    throw InputError(path.string(), error.problem());
  }
  return pictures;
}

std::string wear(SettingsKeeper& settings, const std::string& name) {
  settings.set(&Settings::skin, name);
  return fmt::format("Crate levels on squares now wear “{}”. For more, see Skin in Settings",
                     titleOfSkin(name));
}

BackgroundTask::Conclusion addAll(const SkinFolder& folder, SettingsKeeper& settings,
                                  const FoundPictures& pictures, const TaskMonitor& monitor) {
  std::vector<std::string> added;
  std::vector<std::string> refusals;
  for (const auto& [file, bytes] : pictures) {
    if (monitor.budget.exhausted()) break;
    monitor.report(added.size() + refusals.size(), pictures.size());
    try {
      added.push_back(folder.add(file, bytes ? *bytes : readFile(file).bytes));
    } catch (const InputError& error) {
      refusals.push_back(error.problem().describe(decodeText(file.filename().string())));
    }
  }
  if (added.empty() && refusals.empty()) return saying("");
  if (added.empty())
    throw InputError("Nudge found neither levels nor a skin there. " + refusals.front());
  return [&settings, added, refusals](BackgroundTasks&) {
    std::string report = wear(settings, added.front());
    if (added.size() > 1) report += fmt::format(". {} skins added", added.size());
    if (!refusals.empty())
      report +=
          fmt::format(". {} left out: {}", counted(refusals.size(), "picture"), refusals.front());
    return report;
  };
}

}  // namespace

std::optional<std::string> addSkins(BackgroundTasks& tasks, SettingsKeeper& settings,
                                    const fs::path& path) {
  const SkinFolder folder(tasks.store().folder());
  std::error_code ignored;
  if (isPictureName(path) && !fs::is_directory(path, ignored))
    return wear(settings, folder.add(path, readFile(path).bytes));
  FoundPictures pictures = picturesIn(path);
  if (pictures.empty()) return std::nullopt;
  tasks.start("Adding skins…",
              [folder, &settings, pictures = std::move(pictures)](const TaskMonitor& monitor) {
                return addAll(folder, settings, pictures, monitor);
              });
  return "";
}

LevelsOrSkins loadLevelsOrAddSkins(Collections& collections, BackgroundTasks& tasks,
                                   SettingsKeeper& settings, const Place& place) {
  std::shared_ptr<const Collection> collection;
  try {
    collection = collections.load(place);
  } catch (const InputError&) {
    if (const auto report = addSkins(tasks, settings, place.address)) return {nullptr, *report};
    throw;
  }
  // The notes that come with a skin read as a level that is broken.
  const auto isPlayable = [](const LevelRecord& level) { return !level.setup->problem(); };
  if (std::ranges::any_of(collection->levels, isPlayable)) return {collection};
  const auto report = addSkins(tasks, settings, place.address);
  return {report ? nullptr : collection, report.value_or("")};
}

}  // namespace nudge::ui

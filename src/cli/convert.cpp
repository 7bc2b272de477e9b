#include "base/files.h"
#include "base/text.h"
#include "cli/json_output.h"
#include "cli/saving.h"
#include "cli/source.h"
#include "files/puzzles.h"

namespace nudge::cli {
namespace {

void refuseToLoseLevels(const Source& source, const ConvertOptions& options) {
  const std::vector<std::size_t> chosen = source.chosenOrAll();
  const bool isPart = chosen.size() < source.collection().levels.size();
  const bool isOwnFolder = isFolderName(options.output) && source.isReadFrom(options.output);
  for (std::size_t index = 0; isPart && index < source.collection().levels.size(); ++index) {
    if (isOwnFolder ||
        (index != chosen.front() && isSameFile(source.fileOf(index), options.output))) {
      throw InputError(options.output,
                       "this is the input, and would lose its other levels; name another file");
    }
  }
}

}  // namespace

Exit convert(const Invocation& call, const ConvertOptions& options) {
  const Source source(call);
  refuseToLoseLevels(source, options);
  refuseToGarble(source, options.output);
  std::vector<Transform> transforms = options.transforms;
  std::ranges::stable_sort(transforms, {}, &Transform::kind);

  Collection collection = source.collection();
  collection.levels.clear();
  std::vector<std::string> leftAlone;
  for (const std::size_t index : source.chosenOrAll()) {
    LevelRecord level = source[index];
    try {
      for (const Transform& transform : transforms)
        level = puzzleOf(*level.setup).transform(level, transform);
    } catch (const InputError& error) {
      level = source[index];
      leftAlone.push_back("level " + std::to_string(index + 1) +
                          " is left as it was: " + error.problem().describe(source.fileOf(index)));
    }
    collection.levels.push_back(std::move(level));
  }

  SaveReport report = saveCollection(collection, options.output, options.format);
  report.losses.insert(report.losses.begin(), leftAlone.begin(), leftAlone.end());
  if (!collection.encodingNotice.empty())
    report.losses.emplace_back(
        "the letters were read in a guessed encoding, and are written as read, in UTF-8");
  const std::vector<std::string> backups = tellOfSaving(call, options.output, report);
  if (call.json) {
    printJson(call.out, {{"file", options.output},
                         {"levels", collection.levels.size()},
                         {"losses", report.losses},
                         {"backups", backups}});
  } else {
    call.out << "Converted " << counted(collection.levels.size(), "level") << " to "
             << options.output << '\n';
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

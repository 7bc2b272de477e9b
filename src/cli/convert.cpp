#include "base/text.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "library/collection_files.h"
#include "library/puzzles.h"

namespace nudge::cli {

Exit convert(const Invocation& call, const ConvertOptions& options) {
  const Source source(call);
  std::vector<Transform> transforms = options.transforms;
  std::ranges::stable_sort(transforms, {}, &Transform::kind);

  Collection collection = source.collection();
  collection.levels.clear();
  std::vector<std::string> losses;
  for (const std::size_t index : source.chosenOrAll()) {
    LevelRecord level = source[index];
    try {
      for (const Transform& transform : transforms)
        level = puzzleOf(*level.setup).transform(level, transform);
    } catch (const InputError& error) {
      level = source[index];
      losses.push_back("level " + std::to_string(index + 1) +
                       " is left as it was: " + error.problem().describe(source.fileOf(index)));
    }
    collection.levels.push_back(std::move(level));
  }

  for (std::string& loss : saveCollection(collection, options.output, options.runLength))
    losses.push_back(std::move(loss));
  for (const std::string& loss : losses) call.errors << options.output << ": " << loss << '\n';
  if (call.json) {
    printJson(call.out,
              {{"file", options.output}, {"levels", collection.levels.size()}, {"losses", losses}});
  } else {
    call.out << "Converted " << counted(collection.levels.size(), "level") << " to "
             << options.output << '\n';
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

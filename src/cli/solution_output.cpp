#include "cli/solution_output.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/archives.h"
#include "base/files.h"
#include "base/text.h"
#include "cli/saving.h"

namespace nudge::cli {

SolutionOutput::SolutionOutput(const Invocation& call, const Source& source, std::string path)
    : call_(call), path_(std::move(path)) {
  if (path_.empty()) return;
  collection_ = source.collection();
  isInput_ = isSameFile(call.file, path_) && !isFolderName(path_) && !isArchiveName(path_);
  if (!isInput_) refuseToGarble(source, path_);
  if (!isFolderName(path_)) {
    writeCollection(collection_, path_);  // Only to hear now of an ending that does not suit it.
  } else if (source.isReadFrom(path_)) {
    throw InputError(path_,
                     "this is the input, and would get its levels twice; name another folder");
  }
  prepareToSave(path_);
}

void SolutionOutput::add(std::size_t index, const WrittenSolution& solution,
                         std::string_view maker) {
  if (path_.empty()) return;
  LevelRecord& level = collection_.levels[index];
  if (std::ranges::count(solutionsOf(level), solution.moves, &WrittenSolution::moves) > 0) return;
  level.games.push_back({"Solution " + level.setup->scoring().abbreviate(solution.metrics.score()),
                         solution.moves, fmt::format("{}: Nudge", maker)});
  added_.push_back({index, level.setup, {level.games.back()}});
}

void SolutionOutput::write() const {
  if (path_.empty()) return;
  if (!isInput_) {
    tellOfSaving(call_, path_, saveCollection(collection_, path_));
    return;
  }
  const std::vector<std::size_t> gone = addGames(added_, path_, call_.readAs);
  if (gone.empty()) return;
  std::vector<std::string> numbers;
  numbers.reserve(gone.size());
  for (const std::size_t index : gone) numbers.push_back(std::to_string(index + 1));
  throw InputError(path_,
                   "the file was changed meanwhile, and these levels are no longer in it "
                   "as they were, so their solutions are not saved: " +
                       join(numbers, ", "));
}

}  // namespace nudge::cli

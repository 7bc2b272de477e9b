#include "crates/crate_puzzle.h"

#include <fmt/core.h>

#include "crates/crate_setup.h"
#include "crates/edit/draft.h"
#include "crates/formats/json_format.h"
#include "crates/formats/slc_format.h"
#include "crates/formats/text_reader.h"
#include "crates/formats/text_writer.h"
#include "crates/formats/tiling_names.h"

namespace nudge::crates {

Collection CratePuzzle::read(std::string_view text, const ReadOptions& options) const {
  const auto hint = options.tiling ? options.tiling : tilingOfFileName(options.fileName);
  if (looksLikeSlc(text)) return readSlc(text, hint);
  if (looksLikeJson(text)) return readJson(text, hint);
  return readText(text, hint);
}

Written CratePuzzle::write(const Collection& collection, const WriteOptions& options) const {
  const std::string& ending = options.ending;
  if (ending == ".slc") return writeSlc(collection, options);
  if (ending == ".json") return writeJson(collection, options);
  if (ending == ".sok" || ending == ".xsb" || ending == ".txt" || tilingOfFileName(ending)) {
    return writeText(collection, options);
  }
  throw InputError(fmt::format(
      "cannot write '{}' files; use .sok, .xsb, .txt, .slc, .json, .hsb, .tsb or .osb", ending));
}

LevelRecord CratePuzzle::transform(const LevelRecord& level, const Transform& transform) const {
  if (const auto& misprint = asCrates(*level.setup).misprint()) throw InputError(misprint->problem);
  Draft draft = Draft::of(level);
  draft.apply(transform);
  return draft.toRecord();
}

}  // namespace nudge::crates

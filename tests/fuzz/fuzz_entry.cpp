#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "support/parser_checks.h"

// NUDGE_FUZZ says what the bytes are taken for: moves, archives, skins, or else level files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* variable = std::getenv("NUDGE_FUZZ");
  const std::string_view chosen = variable != nullptr ? variable : "";
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (chosen == "moves") {
    nudge::test::checkMoveParser(bytes);
  } else if (chosen == "archives") {
    nudge::test::checkArchiveReader(bytes);
  } else if (chosen == "skins") {
    nudge::test::checkSkinReader(bytes);
  } else {
    nudge::test::checkCollectionParsers(bytes);
  }
  return 0;
}

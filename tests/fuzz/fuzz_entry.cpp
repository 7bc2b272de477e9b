#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "support/parser_checks.h"

// NUDGE_FUZZ=moves fuzzes move strings; otherwise it is level files.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* chosen = std::getenv("NUDGE_FUZZ");
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  if (chosen != nullptr && std::string_view(chosen) == "moves") {
    nudge::test::checkMoveParser(bytes);
  } else {
    nudge::test::checkCollectionParsers(bytes);
  }
  return 0;
}

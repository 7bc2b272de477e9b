#include "base/input_error.h"

#include <fmt/core.h>

namespace nudge {

std::string Problem::describe(std::string_view file) const {
  if (file.empty()) return line > 0 ? fmt::format("line {}: {}", line, cause) : cause;
  if (line > 0) return fmt::format("{}:{}: {}", file, line, cause);
  return fmt::format("{}: {}", file, cause);
}

}  // namespace nudge

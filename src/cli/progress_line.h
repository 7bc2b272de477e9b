#pragma once

#include <string_view>

#include "cli/commands.h"

namespace nudge::cli {

// A line on the terminal that tells how far a command has got. It is gone when the object is.
class ProgressLine {
 public:
  // Only for a person at a terminal, and so never in a log or beside JSON.
  static bool isWantedBy(const Invocation& call);

  explicit ProgressLine(std::ostream& terminal) : terminal_(terminal) {}
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void show(std::string_view text);

 private:
  std::ostream& terminal_;
  std::size_t width_ = 0;
};

}  // namespace nudge::cli

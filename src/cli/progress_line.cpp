#include "cli/progress_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "system/console.h"

namespace nudge::cli {

bool ProgressLine::isWantedBy(const Invocation& call) {
  return !call.json && &call.errors == &std::cerr && errorsGoToTerminal();
}

ProgressLine::~ProgressLine() { show(""); }

// Spaces cover the earlier text, as the console of Windows would print an escape code for erasing.
void ProgressLine::show(std::string_view text) {
  width_ = std::max(width_, text.size());
  if (width_ > 0) terminal_ << fmt::format("{:<{}}\r", text, width_) << std::flush;
}

}  // namespace nudge::cli

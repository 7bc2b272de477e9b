#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"
#include "library/files/collection_writing.h"

namespace nudge::cli {

// Tells on standard error what was lost and what was backed up. Returns the names of the backups.
std::vector<std::string> tellOfSaving(const Invocation& call, const std::string& output,
                                      const SaveReport& report);

}  // namespace nudge::cli

#pragma once

#include "cli/commands.h"
#include "library/store/store.h"

namespace nudge::cli {

// The progress database, for a command that has no use without it. Throws InputError.
std::unique_ptr<Store> openStore(const Invocation& call);

// Runs `work` for each path, also after one has failed, and prints the problems that it returns.
// Returns whether none failed.
bool forEachPath(const Invocation& call, const std::vector<std::string>& paths,
                 const std::function<std::vector<std::string>(const std::string&)>& work);

}  // namespace nudge::cli

#pragma once

#include <string>
#include <vector>

#include "cli/source.h"
#include "files/collection_writing.h"

namespace nudge::cli {

// Tells on standard error what was lost and what was backed up. Returns the names of the backups.
std::vector<std::string> tellOfSaving(const Invocation& call, const std::string& output,
                                      const SaveReport& report);

// Throws InputError if writing the whole of `output` anew would rewrite letters of the input whose
// encoding is only a guess.
void refuseToGarble(const Source& source, const std::string& output);

}  // namespace nudge::cli

#include "cli/saving.h"

#include <ostream>

#include "base/unicode.h"

namespace nudge::cli {

std::vector<std::string> tellOfSaving(const Invocation& call, const std::string& output,
                                      const SaveReport& report) {
  for (const std::string& loss : report.losses)
    call.errors << output << ": " << printable(loss) << '\n';
  std::vector<std::string> names;
  for (const std::filesystem::path& backup : report.backups) {
    names.push_back(backup.string());
    call.errors << output << ": the earlier contents are kept as the backup " << names.back()
                << '\n';
  }
  return names;
}

void refuseToGarble(const Source& source, const std::string& output) {
  if (source.collection().encodingNotice.empty() || !source.isReadFrom(output)) return;
  throw InputError(output,
                   "this is the input, and its encoding is only a guess; name the "
                   "encoding with --encoding, or another file to write");
}

}  // namespace nudge::cli

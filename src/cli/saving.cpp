#include "cli/saving.h"

#include <ostream>

#include "base/unicode.h"

namespace nudge::cli {

std::vector<std::string> tellOfSaving(const Invocation& call, const std::string& output,
                                      const SaveReport& report) {
  for (const std::string& loss : report.losses)
    call.errors << output << ": " << printable(loss) << '\n';
  for (const std::filesystem::path& backup : report.backups)
    call.errors << output << ": the earlier contents are kept as the backup " << backup.string()
                << '\n';
  return {report.backups.begin(), report.backups.end()};
}

}  // namespace nudge::cli

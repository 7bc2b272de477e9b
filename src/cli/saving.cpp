#include "cli/saving.h"

#include <ostream>

#include "base/unicode.h"

namespace nudge::cli {

std::vector<std::string> tellOfSaving(const Invocation& call, const std::string& output,
                                      const SaveReport& report) {
  for (const std::string& loss : report.losses)
    call.errors << output << ": " << printable(loss) << '\n';
  std::vector<std::string> names;
  for (const Backup& backup : report.backups) {
    names.push_back(backup.path.string());
    call.errors << output << ": the earlier contents are kept as the backup " << names.back()
                << (backup.replacesOlder ? ", in place of an older one\n" : "\n");
  }
  return names;
}

}  // namespace nudge::cli

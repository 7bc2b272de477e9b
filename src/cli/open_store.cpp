#include "cli/open_store.h"

#include "base/files.h"
#include "base/unicode.h"

namespace nudge::cli {

OpenStore::OpenStore(const Invocation& call) : call_(call), store_(call.dataFolder) {
  // A folder that cannot be made is more likely a wrong name than an empty record.
  if (!isDirectory(call.dataFolder))
    throw InputError(call.dataFolder.string(), "cannot make the data folder");
}

OpenStore::~OpenStore() {
  const std::optional<std::string> unsaved = store_.close();
  for (const std::optional<std::string>& news : {store_.takeNews(), unsaved}) {
    if (news) call_.errors << printable(*news) << '\n';
  }
}

}  // namespace nudge::cli

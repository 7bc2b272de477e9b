#include "base/text.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "library/collection_files.h"

namespace nudge::cli {

Exit convert(const Invocation& call, const ConvertOptions& options) {
  const Source source(call);
  Collection collection = source.collection();
  if (call.level) collection.levels = {source[source.chosenOrFirst()]};

  const std::vector<std::string> losses =
      saveCollection(collection, options.output, options.runLength);
  for (const std::string& loss : losses) call.errors << options.output << ": " << loss << '\n';
  if (call.json) {
    printJson(call.out,
              {{"file", options.output}, {"levels", collection.levels.size()}, {"losses", losses}});
  } else {
    call.out << "Converted " << counted(collection.levels.size(), "level") << " to "
             << options.output << '\n';
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

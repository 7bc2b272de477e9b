#include "cli/json_output.h"
#include "cli/source.h"
#include "ui/render_image.h"

namespace nudge::cli {

Exit render(const Invocation& call, const RenderOptions& options) {
  const Source source(call);
  const std::size_t index = source.chosenOrFirst();
  ui::renderImage(source.playable(index), *source.startAfter(index, options.after), options.size,
                  options.output);
  if (call.json)
    printJson(call.out, {{"level", index + 1},
                         {"file", options.output},
                         {"width", options.size.width},
                         {"height", options.size.height}});
  return Exit::Yes;
}

}  // namespace nudge::cli

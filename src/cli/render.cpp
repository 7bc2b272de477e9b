
#include "base/files.h"
#include "cli/json_output.h"
#include "cli/saving.h"
#include "cli/source.h"
#include "ui/app/picture_file.h"
#include "ui/render_image.h"

namespace nudge::cli {

Exit render(const Invocation& call, const RenderOptions& options) {
  const Source source(call);
  const std::size_t index = source.chosenOrFirst();
  if (source.isReadFrom(options.output) || isSameFile(options.skin, options.output))
    throw InputError(options.output, "this is the input; name another file for the picture");
  ui::prepareForPicture(options.output);

  const std::string png = ui::renderImage(
      source.playable(index), *source.startAfter(index, options.after), options.size, options.skin);
  if (!options.skin.empty() && !ui::canWearSkin(source.playable(index)))
    call.errors << "Only crate levels on squares wear a skin, so this one is drawn without it.\n";
  SaveReport report;
  if (const auto backup = ui::writePicture(options.output, png)) report.backups = {*backup};
  const std::vector<std::string> backups = tellOfSaving(call, options.output, report);
  if (call.json) {
    printJson(call.out, {{"level", index + 1},
                         {"file", options.output},
                         {"width", options.size.width},
                         {"height", options.size.height},
                         {"backups", backups}});
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

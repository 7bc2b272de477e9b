#include "support/open_window.h"

#include <sstream>

#include "base/text.h"
#include "support/program.h"
#include "ui/script/script_runner.h"

namespace nudge::test {

OpenWindow::OpenWindow(std::string_view levels, const std::filesystem::path& dataFolder,
                       StandIns standIns)
    : workspace_(dataFolder.empty() ? folder_.path() / "data" : dataFolder,
                 standIns.background != nullptr ? *standIns.background : threads_) {
  useNoDisplay();
  levels.empty() ? void(workspace_.current().resume())
                 : workspace_.current().open({folder_.write("levels.sok", levels)});
  app_.emplace(workspace_, standIns.clock != nullptr ? *standIns.clock : clock_,
               ui::Display::Pacing::Unpaced);
  app_->drawFrame();
}

void OpenWindow::run(std::string_view script) {
  ui::ScriptSource source(folder_.write("script", replaceAll(script, ";", "\n")));
  std::ostringstream unused;
  runScript(*app_, source, unused);
}

std::string OpenWindow::picture() {
  run("screenshot " + folder_ / "picture.png");
  return bytesOf(folder_ / "picture.png");
}

}  // namespace nudge::test

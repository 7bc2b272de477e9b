#include "workspace/workspace.h"

namespace nudge {

Workspace::Workspace(const std::filesystem::path& dataFolder, Background& background)
    : background_(background),
      store_(dataFolder, DamageCheck::IfSmall, [&background] { background.wake(); }) {}

Workspace::~Workspace() {
  try {
    close();
  } catch (...) {
    // Whoever can tell the player has called that already.
  }
}

Workspace::News Workspace::advance(double now, float seconds) {
  News news{tasks_.conclude()};
  const bool isReadable = !store_.busy() && store_.takeReturn();
  news.hasNewData = isReadable || !news.reports.empty();
  if (isReadable) {
    settings_.load();
    current_.readWhatWasMissed();
  }
  collections_.advance();
  current_.advance(now, seconds);
  toolbox_.advance();
  return news;
}

std::vector<std::string> Workspace::close() {
  std::vector<std::string> lastWords;
  if (tasks_.isClosing()) return lastWords;
  current_.save();
  store_.stopWaiting();
  for (const BackgroundTasks::Report& report : tasks_.close()) {
    if (report.isFailure) lastWords.push_back(report.text);
  }
  if (const auto unsaved = store_.close()) lastWords.push_back(*unsaved);
  if (const auto news = store_.takeNews()) lastWords.push_back(*news);
  return lastWords;
}

}  // namespace nudge

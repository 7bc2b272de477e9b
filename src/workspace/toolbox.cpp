#include "workspace/toolbox.h"

#include "base/changed.h"
#include "base/text.h"
#include "library/campaign/marks.h"

namespace nudge {
namespace {

std::string nameOf(PlayTool tool) {
  return std::string(kPlayToolNames[static_cast<std::size_t>(tool)]);
}

}  // namespace

std::optional<PlayTool> toolBroughtBy(const LevelRecord& level) {
  return valueNamed<PlayTool>(kPlayToolNames, noteOf(level, "Brings").value_or(""));
}

bool Toolbox::hasAll() const {
  const Toolset toolset = settings_.get().toolset;
  return toolset != Toolset::Growing && toolset != Toolset::Few;
}

bool Toolbox::has(PlayTool tool) const {
  return hasAll() || settings_.get().hasToolArrived.contains(nameOf(tool));
}

void Toolbox::stopGrowing() {
  if (settings_.get().toolset == Toolset::Growing) chooseAll(true);
}

void Toolbox::advance() {
  if (!settings_.isLoaded()) return;
  if (settings_.get().toolset == Toolset::Undecided) decideToolset();
  if (changed(level_, {current_.place().address, current_.place().level})) followLevel();
  if (arrival_ &&
      (hasAll() || !current_.inPlay() || current_.inPlay()->game().score() != scoreAtArrival_))
    dismissArrival();
}

void Toolbox::decideToolset() {
  const bool hasRecord = !progress_.summariesReader()().empty();
  settings_.set(&Settings::toolset, hasRecord ? Toolset::All : Toolset::Growing);
}

void Toolbox::followLevel() {
  dismissArrival();
  if (current_.hasPlayersOwnLevels()) stopGrowing();
  if (hasAll() || !current_.inPlay()) return;
  arrival_ = dueTool();
  if (!arrival_) return;
  scoreAtArrival_ = current_.inPlay()->game().score();
  Settings::ByName<bool> arrived = settings_.get().hasToolArrived;
  arrived[nameOf(*arrival_)] = true;
  settings_.set(&Settings::hasToolArrived, arrived);
}

// The tool of a level that was left out comes with a later one that has nothing else to say.
std::optional<PlayTool> Toolbox::dueTool() const {
  const auto newToolOf = [this](const LevelRecord& level) {
    const std::optional<PlayTool> tool = toolBroughtBy(level);
    return tool && !has(*tool) ? tool : std::nullopt;
  };
  if (const auto own = newToolOf(current_.level());
      own || noteOf(current_.level(), "Tip") || current_.chapter() == nullptr)
    return own;
  const Chapter& open = *current_.chapter();
  for (const Chapter& chapter : std::span(chapters().data(), &open + 1)) {
    const std::span<const LevelRecord> levels = chapter.collection->levels;
    for (const LevelRecord& level :
         &chapter == &open ? levels.first(current_.place().level) : levels) {
      const std::optional<PlayTool> tool = newToolOf(level);
      const bool isForItsPuzzleAlone = tool == PlayTool::Again || tool == PlayTool::Reverse;
      if (tool && (!isForItsPuzzleAlone || chapter.puzzle() == open.puzzle())) return tool;
    }
  }
  return std::nullopt;
}

std::set<std::string_view> Toolbox::lessonsMet() const {
  std::set<std::string_view> met;
  const auto add = [&met](const LevelRecord& level) {
    std::ranges::copy(taughtBy(level), std::inserter(met, met.end()));
  };
  add(current_.level());
  const CampaignMarks marks = CampaignMarks::of(progress_.summariesReader()());
  for (const Chapter& chapter : chapters()) {
    for (std::size_t level = 0; level < chapter.collection->levels.size(); ++level) {
      if (marks[chapter].levels[level] != Mark::None) add(chapter.collection->levels[level]);
    }
  }
  return met;
}

}  // namespace nudge

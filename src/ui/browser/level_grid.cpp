#include "ui/browser/level_grid.h"

#include <fmt/core.h>

#include <utility>

#include "ui/board/chapter_look.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

void drawLabelled(Gui& gui, Rect rect, std::string_view icon, std::string_view text, Color color) {
  gui.icon(icon, cutLeft(rect, gui.px(18)).centre(), color, 17);
  gui.text(inset(rect, gui.px(4), 0), text, {Font::Small, Align::Left, color});
}

void drawStatus(Gui& gui, Rect rect, const LevelIndex::Status& status, const Scoring& scoring) {
  const Palette& palette = gui.palette();
  const LevelSummary& summary = status.summary;
  if (status.isTwin) return drawLabelled(gui, rect, "twin", "Twin solved", palette.success);
  if (summary.isSolved()) {
    const std::string byMoves = scoring.abbreviate(*summary.byMoves);
    const std::string both = byMoves + ", " + scoring.abbreviate(*summary.byPushes);
    const bool showsBoth = summary.byMoves != summary.byPushes &&
                           gui.measure(both, Font::Small).x + gui.px(26) <= rect.width();
    return drawLabelled(gui, rect, "solved", showsBoth ? both : byMoves, palette.success);
  }
  if (summary.isStarted) return drawLabelled(gui, rect, "waiting", "Started", palette.quietText);
  if (summary.byMachine)
    drawLabelled(gui, rect, "assist", "par " + scoring.abbreviate(*summary.byMachine),
                 palette.quietText);
}

}  // namespace

void LevelGrid::advance(const Gui& gui) {
  constexpr std::size_t kMostLoaded = 200;
  thumbnails_.beginFrame(gui);
  if (auto collection = loading_.take()) {
    if (loaded_.size() >= kMostLoaded) loaded_.clear();
    loaded_[*loading_.key()] = std::move(*collection);
  }
}

const Collection* LevelGrid::collectionAt(const Address& address) {
  if (const auto found = loaded_.find(address); found != loaded_.end()) return found->second.get();
  if (loading_.busy()) return nullptr;
  loading_.rekey(address);
  loading_.start([place = shell_.collections().placeOf(address)](Budget&) -> Loaded {
    try {
      return std::make_shared<const Collection>(loadCatalogued(place.address, place.readAs));
    } catch (const InputError&) {
      return nullptr;  // A tap on its card will say what is wrong.
    }
  });
  return nullptr;
}

std::optional<LevelGrid::Hit> LevelGrid::draw(Gui& gui, Rect room, std::span<const Hit> hits,
                                              const ShownCollection& browsed,
                                              bool namesCollections) {
  const auto columns = std::max<std::size_t>(
      2, static_cast<std::size_t>(room.width() / gui.px(gui.narrow() ? 140 : 170)));
  std::optional<Hit> tapped;
  list_.drawGrid(gui, room, hits.size(), columns, gui.px(176), [&](std::size_t index, Rect rect) {
    if (drawCard(gui, rect, hits[index], browsed, namesCollections)) tapped = hits[index];
  });
  return tapped;
}

bool LevelGrid::drawCard(Gui& gui, Rect rect, Hit hit, const ShownCollection& browsed,
                         bool namesCollection) {
  const Palette& palette = gui.palette();
  const Address& address = hit.shelf != nullptr ? hit.shelf->entry.address : browsed.place.address;
  const bool isBrowsed = address == browsed.place.address;
  const std::string& from = isBrowsed ? browsed.collection->title : hit.shelf->entry.title;
  const std::string label = fmt::format("Level {}", hit.level + 1);
  const bool isOpen = isBrowsed && hit.level == browsed.place.level && !namesCollection;
  const bool isTapped = gridCard(gui, rect, isBrowsed ? label : label + " of " + from, isOpen);

  Rect status = cutBottom(rect, gui.px(18));
  const std::string number = std::to_string(hit.level + 1);
  gui.note(cutRight(status, gui.measure(number, Font::Small).x + gui.px(4)), number, Align::Right);
  if (namesCollection)
    gui.text(cutBottom(rect, gui.px(18)), from, {Font::Small, Align::Left, palette.accent});
  Rect caption = cutBottom(rect, gui.px(28));
  const bool isInCampaign = chapterAt(address) != nullptr;
  if (!isInCampaign && hit.shelf != nullptr && hit.shelf->statuses[hit.level].summary.hasStar())
    gui.icon("star", cutRight(caption, gui.px(18)).centre(), palette.goal, 17);

  const Collection* collection = isBrowsed ? browsed.collection.get() : collectionAt(address);
  if (collection == nullptr || hit.level >= collection->levels.size()) {
    gui.text(caption, captionOf({hit.shelf->levels->all[hit.level].title}, hit.level),
             {Font::Strong});
    return isTapped;
  }
  const LevelRecord& level = collection->levels[hit.level];
  gui.fittedText(caption, captionOf(level, hit.level), {Font::Strong});
  thumbnails_.draw(gui, rect, shell_, *level.setup,
                   static_cast<std::size_t>(fingerprintOf(number, fingerprintOf(address + '\n'))));
  if (hit.shelf == nullptr) return isTapped;
  if (isInCampaign) {
    drawMarks(gui, cutLeft(status, gui.px(66)),
              markOf(hit.shelf->statuses[hit.level].summary, parOf(level)));
    if (isLesson(level)) gui.text(status, "Lesson", {Font::Small, Align::Centre, palette.accent});
  } else if (!hit.shelf->levels->all[hit.level].twins.empty()) {
    drawStatus(gui, status, hit.shelf->statuses[hit.level], level.setup->scoring());
  } else if (const std::optional<Problem> problem = level.setup->problem()) {
    drawLabelled(gui, status, "warning", problem->describe({}), palette.warning);
  }
  return isTapped;
}

}  // namespace nudge::ui

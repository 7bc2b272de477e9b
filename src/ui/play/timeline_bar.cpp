#include "ui/play/timeline_bar.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// The left part of `rect` whose track is as long as `moves` out of `most`.
Rect partFor(const Gui& gui, Rect rect, std::size_t moves, std::size_t most) {
  const float track = trackOf(gui, rect).width();
  if (moves < most)
    rect.max.x -= track * (1 - static_cast<float>(moves) / static_cast<float>(most));
  return rect;
}

float xOf(Rect track, std::size_t cursor, std::size_t moves) {
  return track.min.x +
         (moves > 0 ? track.width() * static_cast<float>(cursor) / static_cast<float>(moves) : 0);
}

// The move that the picture has got to.
std::size_t shownMoveOf(const Timeline& timeline) {
  const History& history = timeline.history();
  return std::clamp<std::ptrdiff_t>(
      static_cast<std::ptrdiff_t>(history.cursor()) - timeline.playback().lag(), 0,
      std::ssize(history.line().moves));
}

// The track is coloured from where the compared line parts from the present one.
void drawComparedTrack(Gui& gui, Rect track, const Comparison& compared, const History& history) {
  const Palette& palette = gui.palette();
  const std::size_t moves = compared.moves().size();
  track = Rect::around(track.centre() + Vec2{0, gui.px(15)}, {track.width(), gui.px(4)});
  gui.box(track, palette.control, 2);
  const float parting = xOf(track, sharedLength(compared.moves(), history.line().moves), moves);
  gui.box({{parting, track.min.y}, track.max}, palette.detour, 2);
  const Vec2 knob{xOf(track, std::min(history.cursor(), moves), moves), track.centre().y};
  gui.box(Rect::around(knob, {gui.px(10), gui.px(10)}), palette.detour, 5);
}

void askForMove(Shell& shell) {
  const std::shared_ptr<LevelInPlay> level = shell.current().inPlay();
  const std::size_t moves = level->timeline().history().line().moves.size();
  level->setReplaying(false);
  showForm(shell, "Go to move", {{fmt::format("From 0 to {}", moves)}},
           [level, moves](const std::vector<Field>& fields) {
             const auto move = parseNumber<std::size_t>(trim(fields[0].text));
             if (!move || *move > moves)
               throw InputError(fmt::format("'{}' is not a move of this line, which has {}",
                                            fields[0].text, counted(moves, "move")));
             level->submit(intent::Seek{*move});
           });
}

int speedAfter(int percent) {
  constexpr int kSlowest = 50;
  constexpr int kFastest = 800;
  return percent < kSlowest || percent >= kFastest ? kSlowest : 2 * percent;
}

}  // namespace

Commands replayCommands(Shell& shell) {
  const std::shared_ptr<LevelInPlay>& level = shell.current().inPlay();
  const bool hasMoves = level && !level->timeline().history().line().moves.empty();
  const auto replay = [&level] {
    const bool starts = !level->isReplaying();
    if (starts && level->timeline().history().atEnd()) level->submit(intent::Seek{0});
    level->setReplaying(starts);
  };
  const auto changeSpeed = [&shell] {
    shell.settingsKeeper().set(&Settings::replaySpeedPercent,
                               speedAfter(shell.settings().replaySpeedPercent));
  };
  return {{CommandId::PlayTimeline, replay, hasMoves},
          {CommandId::ReplaySpeed, changeSpeed},
          {CommandId::GoToMove, [&shell] { askForMove(shell); }, hasMoves}};
}

void TimelineBar::draw(Gui& gui, Shell& shell, Rect rect, const Commands& commands) {
  const std::shared_ptr<LevelInPlay>& level = shell.current().inPlay();
  const Timeline& timeline = level->timeline();
  const History& history = timeline.history();
  const float size = gui.px(kTouchSize);
  const auto place = [&](Rect where, CommandId id, const ButtonStyle& style,
                         std::string_view label = {}) {
    drawButton(gui, shell, where, commands, id, style, label);
  };
  place(cutLeft(rect, size), CommandId::PlayTimeline,
        {Look::IconOnly, level->isReplaying() ? "pause" : "play"});
  const Rect speed = cutLeft(rect, size);
  gui.addFixedName("Replay speed", speed);
  place(speed, CommandId::ReplaySpeed, {Look::Plain},
        fmt::format("{}×", static_cast<float>(shell.settings().replaySpeedPercent) / 100));
  place(cutLeft(rect, size), CommandId::BackOneMove, stepper("step-back", !history.atStart()));
  place(cutRight(rect, size), CommandId::SwitchLine, {Look::IconOnly, "switch"});

  // The count has room for its widest.
  const std::size_t moves = history.line().moves.size();
  const std::string widest(std::max<std::size_t>(std::to_string(moves).size(), 3), '0');
  const Rect count =
      cutRight(rect, gui.measure(fmt::format("{0} / {0}", widest), Font::Small).x + gui.px(12));
  gui.addFixedName("Go to move", count);
  place(count, CommandId::GoToMove, {Look::Plain},
        fmt::format("{} / {}", shownMoveOf(timeline), moves));
  place(cutRight(rect, size), CommandId::ForwardOneMove, stepper("step-forward", !history.atEnd()));

  const std::optional<Comparison>& compared = level->comparison();
  if (const auto cursor = drawSlider(gui, rect, timeline, compared ? &*compared : nullptr))
    shell.later([level, cursor] { level->submit(intent::Seek{*cursor}); });
}

const std::vector<Branch>& TimelineBar::branches(const Timeline& timeline) {
  if (changed(edits_, timeline.history().edits())) branches_ = branchesOf(timeline);
  return branches_;
}

std::optional<std::size_t> TimelineBar::drawSlider(Gui& gui, Rect rect, const Timeline& timeline,
                                                   const Comparison* compared) {
  const History& history = timeline.history();
  const std::size_t moves = history.line().moves.size();
  const std::size_t most = std::max(moves, compared != nullptr ? compared->moves().size() : 0);
  if (compared != nullptr)
    drawComparedTrack(gui, trackOf(gui, partFor(gui, rect, compared->moves().size(), most)),
                      *compared, history);
  rect = partFor(gui, rect, moves, most);
  const Rect track = trackOf(gui, rect);

  std::size_t cursor = shownMoveOf(timeline);
  const bool isDragged = slider(gui, rect, "Timeline", cursor, moves);
  // On a long line no finger could hit one move, so the slider snaps to a mark that is near.
  const float dragged = xOf(track, cursor, moves);
  float nearest = gui.px(5);
  for (const Branch& branch : branches(timeline)) {
    const bool isOnLine = branch.fork == history.find(branch.line)->moves.size();
    if (branch.isMinor || branch.line == history.now().line || (branch.isBookmark && !isOnLine))
      continue;
    const Vec2 at{xOf(track, branch.fork, moves), track.centre().y - gui.px(15)};
    gui.icon(branch.isBookmark ? "bookmark" : "fork", at,
             branch.isBookmark ? gui.palette().goal : gui.palette().known, 14);
    if (std::abs(at.x - dragged) < nearest && isDragged) {
      nearest = std::abs(at.x - dragged);
      cursor = branch.fork;
    }
  }
  return isDragged && cursor != history.cursor() ? std::optional(cursor) : std::nullopt;
}

}  // namespace nudge::ui

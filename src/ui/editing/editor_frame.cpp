#include "ui/editing/editor_frame.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "files/puzzles.h"
#include "ui/play/header.h"
#include "ui/play/play_screen.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/viewport_commands.h"
#include "ui/widgets/controls.h"
#include "ui/words/reasons.h"

namespace nudge::ui {

void EditorFrame::keepWork() {
  if (!changed(keptRevision_, revision())) return;
  keeper_.update(level());
  playable_ = !level().setup->problem();
}

void EditorFrame::advance(Gui& /*gui*/) {
  keepWork();
  if (solvability_.rekey(keptRevision_) && playable_) {
    solvability_.start([setup = level().setup](Budget& budget) {
      const auto start = setup->start(PlayMode::Forward);
      Budget limited = budget.branch({.time = std::chrono::seconds(10)});
      const Answer answer = start->advisor().solve({}, limited, nullptr);
      return Solvability{answer.verdict, start->scoreOfSolution(answer.moves), answer.reason.why};
    });
  }
  solvability_.get();

  std::vector<std::string> sentences = remarks();
  for (std::string& sentence : sentences) sentence = capitalised(sentence) + '.';
  hasRemarks_ = !sentences.empty();
  if (changed(remarksOrAdvice_, hasRemarks_ ? join(sentences, " ") : advice()))
    shell_.noteMessage(remarksOrAdvice_);
}

bool EditorFrame::busy() const { return solvability_.key() != revision() || solvability_.busy(); }

std::optional<std::string> EditorFrame::solvability() const {
  const std::optional<Solvability>& finding = solvability_.peek();
  if (!finding) return solvability_.busy() ? std::optional("Looking…") : std::nullopt;
  if (finding->verdict == Verdict::GaveUp)
    return fmt::format("Nudge can't tell: {}", nameOfLimit(finding->limit));
  return finding->verdict == Verdict::Found
             ? "Yes, in " + level().setup->scoring().describe(finding->score)
             : "No";
}

void EditorFrame::drawSolvability(Gui& gui, Rect rect) const {
  const std::optional<std::string> answer = solvability();
  if (!answer) return;
  const Verdict verdict = solvability_.peek().value_or(Solvability()).verdict;
  const Palette& palette = gui.palette();
  gui.text(rect, "Can it be solved?  " + *answer,
           {Font::Strong, Align::Centre,
            verdict == Verdict::Found        ? palette.success
            : verdict == Verdict::Impossible ? palette.warning
                                             : palette.quietText});
}

// A level that has been won in a test gets that solution, unless it has one.
void EditorFrame::test() {
  shell_.current().beginTrial(level());
  shell_.enter(std::make_shared<PlayScreen>(shell_, [this] {
    const std::optional<std::string> solution = shell_.current().endTrial();
    LevelRecord solved = level();
    const auto wins = [&](const SavedGame& game) {
      return replayStored(*solved.setup, game.moves).solved;
    };
    if (solution && std::ranges::none_of(solved.games, wins)) {
      solved.games.push_back({"Solution", *solution});
      replace(solved);
    }
    shell_.leaveScreen();
  }));
}

void EditorFrame::askForNames() {
  const auto accept = [this](const std::vector<Field>& given) {
    LevelRecord named = level();
    named.title = trim(given[0].text);
    named.author = trim(given[1].text);
    replace(named);
  };
  showForm(shell_, "Title and author", {{"Title", level().title}, {"Author", level().author}},
           accept);
}

Commands EditorFrame::commands() {
  // No frame may come before the next key, which may be the one that saves, or before the end.
  return followedBy([this] { keepWork(); },
                    joined({editingCommands(),
                            cursorCommands(*viewport(), level().setup->size()),
                            zoomCommands(*viewport()),
                            {fullScreenCommand(shell_.display()),
                             {CommandId::Quit, [this] { shell_.askToQuit(); }}}}));
}

Commands EditorFrame::frameCommands() {
  return {
      {CommandId::Rename, [this] { askForNames(); }},
      {CommandId::FitToWindow, [this] { viewport()->camera().fit(); }},
      {CommandId::Test, [this] { test(); }, playable_},
      {CommandId::Save, [this] { keeper_.save(); }},
      {CommandId::SaveElsewhere, [this] { keeper_.saveAs(); }},
      {CommandId::Done, [this] { keeper_.leave(); }},
  };
}

Commands EditorFrame::turningCommands() {
  using Kind = Transform::Kind;
  const auto apply = [this](Transform transform) {
    return [this, transform] { replace(puzzleOf(*level().setup).transform(level(), transform)); };
  };
  return {
      {CommandId::RotateRight, apply({Kind::Rotate})},
      {CommandId::RotateLeft, apply({Kind::Rotate, -1})},
      {CommandId::MirrorLeftToRight, apply({Kind::MirrorLeftToRight})},
      {CommandId::MirrorTopToBottom, apply({Kind::MirrorTopToBottom})},
  };
}

void EditorFrame::drawHeader(Gui& gui, Rect bar) {
  gui.panel(bar, gui.palette().panel);
  bar = inset(bar, gui.px(6), gui.px(4));
  const Commands offered = frameCommands();
  drawButton(gui, shell_, cutLeft(bar, gui.px(kTouchSize)), offered, CommandId::Done,
             {Look::IconOnly, "previous"});
  drawButton(gui, shell_, cutRight(bar, gui.px(80)), offered, CommandId::Save,
             {keeper_.unsaved() ? Look::Primary : Look::Filled});
  drawButton(gui, shell_, cutRight(bar, gui.px(88)), offered, CommandId::Test,
             {Look::Filled, "play"});
  if (!viewport()->camera().fitted())
    drawButton(gui, shell_, cutRight(bar, gui.px(kTouchSize)), offered, CommandId::FitToWindow,
               {Look::IconOnly, "fit"}, "Fit");

  const LevelRecord& draft = level();
  if (hotspot(gui, bar, "Rename").pressed) shell_.later([this] { askForNames(); });
  bar = inset(bar, gui.px(8), gui.px(2));
  gui.text(cutTop(bar, gui.px(26)), draft.title.empty() ? "Untitled level" : draft.title,
           {Font::Title});
  const Size size = draft.setup->size();
  std::string details = fmt::format("Editing  ·  {} × {}", size.width, size.height);
  for (const std::string& detail : {draft.setup->allowance(), draft.author})
    details += detail.empty() ? "" : "  ·  " + detail;
  gui.note(bar, details);
}

void EditorFrame::draw(Gui& gui) {
  Rect room = gui.screen();
  drawHeader(gui, cutTop(room, gui.px(56)));
  drawSavingFailure(gui, shell_.store(), room);
  drawBoardAndTools(gui, room);
}

void EditorFrame::drawStatus(Gui& gui, Rect& room) const {
  const Rect strip = cutTop(room, gui.px(gui.shallow() ? 24 : gui.narrow() ? 52 : 36));
  const Color color = hasRemarks_ ? gui.palette().warning : gui.palette().success;
  const Rect below = cutTop(room, gui.px(gui.shallow() ? 20 : 26));
  gui.cover({strip.min, below.max});
  // Remarks can be long, and then there is seldom an answer from the solver.
  gui.fittedParagraph(inset(solvability() ? strip : Rect{strip.min, below.max}, gui.px(12), 0),
                      remarksOrAdvice_, {Font::Body, Align::Centre, color});
  drawSolvability(gui, below);
}

}  // namespace nudge::ui

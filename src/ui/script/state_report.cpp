#include "ui/script/state_report.h"

#include <nlohmann/json.hpp>

#include "base/json_text.h"
#include "play/history/branches.h"
#include "ui/board/viewport.h"

namespace nudge::ui {
namespace {

using Json = nlohmann::ordered_json;

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

void addRecord(Json& state, const LevelInPlay& level) {
  const Timeline& timeline = level.timeline();
  state["line"] = timeline.history().line().label.title();
  for (const Branch& branch : branchesOf(timeline)) {
    if (!branch.isMinor)
      state["lines"].push_back(timeline.history().find(branch.line)->label.title());
  }
  if (const Game* ghost = level.ghost()) state["ghost"] = ghost->notation().describePosition().rows;
  state["twin"] = level.solutions().solutionOfTwin() != nullptr;
  state["timer"] = std::chrono::duration<double>(level.viewAndTime().time).count();
}

void addSelection(Json& state, const Selection& selection, const Grid& grid) {
  const Cell selected = selection.piece != Cell::None ? selection.piece : selection.asked;
  if (selected != Cell::None) state["selected"] = toString(grid.pointOf(selected));
  const auto litBy = [&](OtherPieces others) {
    return std::ranges::count(selection.targets, others, &Target::others);
  };
  state["known_targets"] = litBy(OtherPieces::Known);
  state["far_targets"] = std::ssize(selection.targets) - litBy(OtherPieces::Stay);
  state["group"] = selection.group.size();
  state["targets"] = litBy(OtherPieces::Stay);
}

void addView(Json& state, const Viewport& viewport) {
  state["zoom"] = std::lround(viewport.projection().unit());
  const Orientation view = viewport.projection().orientation();
  state["view"] = {{"mirrored", view.isMirrored}, {"degrees", 90 * view.quarterTurns}};
  if (viewport.cursor()) state["cursor"] = toString(*viewport.cursor());
  const Rect board = viewport.camera().boardOnScreen();
  state["board_rect"] = {std::lround(board.min.x), std::lround(board.min.y),
                         std::lround(board.width()), std::lround(board.height())};
}

}  // namespace

std::string reportState(Shell& shell, const Gui& gui) {
  OpenCollection& current = shell.current();
  const ScreenReport screen = shell.screen()->report();
  Json state{{"level", current.place().level + 1},
             {"board", current.level().setup->rows()},
             {"solution", ""},
             {"moves", 0},
             {"pushes", 0},
             {"solved", false},
             {"title", current.level().title},
             {"collection", current.collection()->title},
             {"selected", nullptr},
             {"targets", 0},
             {"preview", nullptr},
             {"zoom", nullptr},
             {"message", shell.lastMessage()},
             {"warning", orNull(shell.store().failure())},
             {"draft", orNull(screen.draft)},
             {"far_targets", 0},
             {"group", 0},
             {"proposal", nullptr},
             {"assistance", nameOf(assistanceIn(current.level(), shell.settings()))},
             {"help_used", nullptr},
             {"known_targets", 0},
             {"can_finish", false},
             {"board_rect", nullptr},
             {"screen", shell.sheet() && shell.sheet()->isHome() ? "home"
                        : shell.screen()->isEditor()             ? "editor"
                                                                 : "play"},
             {"debugger", orNull(screen.debugger)},
             {"line", nullptr},
             {"lines", Json::array()},
             {"ghost", nullptr},
             {"twin", false},
             {"errand", nullptr},
             {"solvable", orNull(screen.solvable)},
             {"sublevel", nullptr},
             {"view", nullptr},
             {"cursor", nullptr},
             {"timer", nullptr},
             {"skin", shell.settings().skin},
             {"focus", orNull(gui.labelAt(gui.padFocus().focused()))},
             {"controls", Json::array()},
             {"card", orNull(screen.card)},
             {"crosses", screen.crosses}};
  for (const Gui::Control& control : gui.controls()) state["controls"].push_back(control.label);
  if (!shell.tasks().all().empty()) state["errand"] = shell.tasks().all().back().title();
  if (const auto& level = current.inPlay()) {
    addRecord(state, *level);
    const Session& session = level->session();
    const Game& game = session.timeline().game();
    const PositionText position = game.notation().describePosition();
    state["board"] = position.rows;
    if (const std::optional<Visit> visit = game.visit()) state["sublevel"] = visit->title;
    const std::string moves = session.timeline().movesSoFar();
    state["solution"] = looksLikeJson(moves) ? Json::parse(moves) : Json(moves);
    state["outcome"] = orNull(position.outcome);
    state["moves"] = game.score().moves;
    state["pushes"] = game.score().pushes;
    state["solved"] = game.solved();
    state["targets"] = session.walkable().size();
    if (session.selection()) addSelection(state, *session.selection(), game.grid());
    state["can_finish"] = level->coach().canFinish();
    state["help_used"] = nameOf(session.timeline().history().assistanceUsed());
    if (session.proposal())
      state["proposal"] = game.notation().write(session.proposal()->answer.moves);
    if (session.preview()) state["preview"] = game.notation().write(session.preview()->moves);
  }
  if (const Viewport* viewport = shell.screen()->viewport()) addView(state, *viewport);
  return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace nudge::ui

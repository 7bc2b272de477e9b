#include "ui/script/state_report.h"

#include <nlohmann/json.hpp>

#include "ui/board/viewport.h"

namespace nudge::ui {

std::string reportState(Shell& shell) {
  using Json = nlohmann::ordered_json;
  Workspace& workspace = shell.workspace();
  Json state{{"level", workspace.place().level + 1},
             {"board", workspace.level().setup->rows()},
             {"solution", ""},
             {"moves", 0},
             {"pushes", 0},
             {"solved", false},
             {"title", workspace.level().title},
             {"collection", workspace.collection()->title},
             {"selected", nullptr},
             {"targets", 0},
             {"preview", nullptr},
             {"zoom", nullptr},
             {"message", shell.lastMessage()},
             {"warning", nullptr},
             {"draft", nullptr}};
  if (const auto rows = shell.screen()->draftRows()) state["draft"] = *rows;
  if (const auto& session = workspace.session()) {
    const Game& game = session->timeline().game();
    state["board"] = game.rows();
    state["solution"] = session->timeline().movesSoFar();
    state["moves"] = game.score().moves;
    state["pushes"] = game.score().pushes;
    state["solved"] = game.solved();
    if (const auto& selection = session->selection()) {
      state["selected"] = toString(game.grid().pointOf(selection->piece));
      state["targets"] = selection->targets.size();
    }
    if (session->preview()) state["preview"] = game.write(session->preview()->moves);
  }
  if (const Viewport* viewport = shell.screen()->viewport())
    state["zoom"] = std::lround(viewport->projection().unit());
  if (const auto failure = workspace.store().failure()) state["warning"] = *failure;
  return state.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace nudge::ui

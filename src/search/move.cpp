#include "search/move.h"

#include "base/text.h"

namespace nudge {

std::string Scoring::describe(Score score) const {
  return counted(score.moves, move) + (push.empty() ? "" : ", " + counted(score.pushes, push));
}

std::string Scoring::abbreviate(Score score) const {
  return std::to_string(score.moves) + (push.empty() ? "" : '/' + std::to_string(score.pushes));
}

}  // namespace nudge

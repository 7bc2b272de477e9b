#include "search/move.h"

#include "base/text.h"

namespace nudge {

std::string describe(Score score) {
  return counted(score.moves, "move") + ", " + counted(score.pushes, "push");
}

}  // namespace nudge

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nudge {

// What a chapter's place is made of. The parts are in assets/scenery, and chapters share them.
struct Scenery {
  struct Part {
    std::string art;
    std::uint32_t colour = 0xFFFFFF;  // As 0xRRGGBB.
  };

  // From a chapter's notes, such as "Floor: patterns/grass 7DB85C".
  static Scenery of(std::string_view notes);

  Part ground;  // All round the board.
  Part floor;
  Part walls;
  Part goals;
  std::vector<std::string> props;  // They stand on the ground. The first is the landmark.
};

}  // namespace nudge

#include "library/campaign/scenery.h"

#include "base/text.h"
#include "puzzle/collection.h"

namespace nudge {

Scenery Scenery::of(std::string_view notes) {
  const auto wordsOf = [notes](std::string_view key) { return words(noteIn(notes, key).value()); };
  const auto partOf = [&](std::string_view key) {
    const std::vector<std::string_view> named = wordsOf(key);
    Part part{std::string("scenery/").append(named.at(0))};
    if (named.size() > 1)
      part.colour = static_cast<std::uint32_t>(std::stoul(std::string(named[1]), nullptr, 16));
    return part;
  };
  Scenery scenery{partOf("Ground"), partOf("Floor"), partOf("Walls"), partOf("Goals")};
  for (const std::string_view prop : wordsOf("Props"))
    scenery.props.push_back(std::string("scenery/props/").append(prop));
  return scenery;
}

}  // namespace nudge

#pragma once

#include "files/collection_files.h"
#include "library/campaign/scenery.h"

namespace nudge {

// One file of levels/campaign. Its collection's notes say how it looks and how it ends.
struct Chapter {
  Address address;
  std::shared_ptr<const Collection> collection;
  Scenery scenery = Scenery::of(collection->notes);

  const std::string& title() const { return collection->title; }
  std::string_view puzzle() const { return collection->levels.front().setup->puzzleName(); }
  // Under levels/.
  std::string_view file() const { return std::string_view(address).substr(kBuiltInPrefix.size()); }
  // The name of the art that stands for it on the map.
  std::string picture() const;
  // What it is about, and what is said once it is done.
  std::string_view idea() const { return noteIn(collection->notes, "Idea").value_or(""); }
  std::string_view epilogue() const { return noteIn(collection->notes, "Epilogue").value_or(""); }
  // Whether it is the last chapter, at which the roads of all three puzzles meet.
  bool isFinale() const;
};

// In the order in which they are meant to be played, which takes the puzzles in turn.
const std::vector<Chapter>& chapters();
// Null for a collection that is no chapter.
const Chapter* chapterAt(const Address& address);

// What the level is there to teach, from a note such as "Teaches: water seal". Empty for the rest.
std::vector<std::string_view> taughtBy(const LevelRecord& level);
inline bool isLesson(const LevelRecord& level) { return !taughtBy(level).empty(); }

}  // namespace nudge

#pragma once

#include <map>

#include "ui/browser/collection_actions.h"
#include "ui/shell/thumbnails.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// Levels as cards with pictures. They may be from many collections, which are then read on another
// thread as their cards come into view.
class LevelGrid {
 public:
  // A hit without a shelf is a level of the browsed collection, which is not in the index yet.
  using Hit = LevelIndex::Hit;

  explicit LevelGrid(Shell& shell) : shell_(shell), loading_(shell.background()) {}

  // Call once a frame, before draw().
  void advance(const Gui& gui);
  void reveal(std::size_t hit) { list_.reveal(hit); }
  bool busy() const { return loading_.busy(); }

  // Returns the level that has just been tapped.
  std::optional<Hit> draw(Gui& gui, Rect room, std::span<const Hit> hits,
                          const ShownCollection& browsed, bool namesCollections);

 private:
  using Loaded = std::shared_ptr<const Collection>;

  // Null until the collection has been read, and for good if it cannot be.
  const Collection* collectionAt(const Address& address);
  bool drawCard(Gui& gui, Rect rect, Hit hit, const ShownCollection& browsed, bool namesCollection);

  Shell& shell_;
  std::map<Address, Loaded> loaded_;
  Latest<Loaded, Address> loading_;
  Thumbnails thumbnails_;
  ScrollList list_;
};

}  // namespace nudge::ui

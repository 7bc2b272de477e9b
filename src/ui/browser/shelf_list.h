#pragma once

#include <set>

#include "ui/shell/shell.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {

// Every collection that Nudge knows of, under headings that fold.
class ShelfList {
 public:
  explicit ShelfList(Shell& shell);
  // Looks again at which collections there are. Returns the first that is new in the library.
  std::optional<Address> reload();

  // All collections but the recent ones, which may be large or gone, and are read when chosen.
  std::vector<CatalogueEntry> toIndex() const;
  bool has(const Address& address) const;
  // The first of the player's own collections, or else of those that are installed.
  std::optional<Address> firstOfLibrary() const;
  // Unfolds the collection's heading, and scrolls to the collection.
  void reveal(const Address& address);

  // `index` may be null. Returns the collection that has just been tapped.
  std::optional<Address> draw(Gui& gui, Rect room, const Address& chosen, const LevelIndex* index);

 private:
  enum class Kind : std::uint8_t { Recent, Group, Fixed };

  struct Section {
    Kind kind;
    std::string title;
    std::vector<CatalogueEntry> entries;
  };

  struct Row {
    const Section* section;
    const CatalogueEntry* entry;  // Null for the heading.
  };

  void layOut();
  void drawHeading(Gui& gui, Rect rect, const Section& section, const LevelIndex* index);
  static bool drawEntry(Gui& gui, Rect rect, const CatalogueEntry& entry, bool chosen,
                        const LevelIndex* index);

  Shell& shell_;
  std::vector<Section> sections_;
  std::set<std::pair<Kind, std::string>> folded_;
  std::vector<Row> rows_;
  ScrollList list_;
};

}  // namespace nudge::ui

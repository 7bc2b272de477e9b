#pragma once

#include <optional>
#include <vector>

#include "files/collection_files.h"
#include "record/store/store.h"

namespace nudge {

// Where the player was in a collection.
struct Place {
  Address address;
  std::string title;
  std::size_t level = 0;
  std::optional<PlayMode> mode;  // If none, the level's usual one.
  ReadAs readAs;
  bool importIsSettled = false;  // The player has said whether its solutions are theirs.
};

// The collections that have been opened, the latest first.
class Places {
 public:
  explicit Places(Store& store) : store_(store) { load(); }
  // Until the places have been read, no visit is saved, as it would replace what is not known.
  bool isLoaded() const { return isLoaded_; }
  void load();

  const std::vector<Place>& all() const { return places_; }
  // A place at the first level if the collection is new.
  Place find(const Address& address) const;
  void visit(const Place& place);
  void forget(const Address& address);

 private:
  Store& store_;
  std::vector<Place> places_;
  bool isLoaded_ = false;
};

}  // namespace nudge

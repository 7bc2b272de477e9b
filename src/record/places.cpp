#include "record/places.h"

#include <algorithm>

namespace nudge {

void Places::load() {
  auto read = store_.tryRead([](Sqlite& database) {
    std::vector<Place> places;
    database.run(
        "SELECT address, title, level, reversed, tiling, encoding, import_settled FROM places "
        "ORDER BY visit DESC",
        {}, [&](const Sqlite::Row& row) {
          places.push_back({row.text(0),
                            row.text(1),
                            static_cast<std::size_t>(row.number(2)),
                            row.number(3) != 0 ? PlayMode::Reverse : PlayMode::Forward,
                            {tilingNamed(row.text(4)), row.text(5)},
                            row.as<bool>(6)});
        });
    return places;
  });
  isLoaded_ = read.has_value();
  if (read) places_ = std::move(*read);
}

Place Places::find(const Address& address) const {
  const auto found = std::ranges::find(places_, address, &Place::address);
  return found != places_.end() ? *found : Place{address};
}

void Places::visit(const Place& place) {
  std::erase_if(places_, [&](const Place& old) { return old.address == place.address; });
  places_.insert(places_.begin(), place);
  if (!isLoaded_) return;
  const auto save = [place](Sqlite& database) {
    database.run(
        "INSERT OR REPLACE INTO places VALUES (?, ?, ?, ?, ?, (SELECT 1 + coalesce(max(visit), 0) "
        "FROM places), ?, ?)",
        {place.address, place.title, static_cast<std::int64_t>(place.level),
         std::int64_t{place.mode == PlayMode::Reverse}, place.readAs.tilingName(),
         place.readAs.encoding, stored(place.importIsSettled)});
  };
  store_.queue(Store::Worth::Convenience, save, "place " + place.address);
}

void Places::forget(const Address& address) {
  std::erase_if(places_, [&](const Place& old) { return old.address == address; });
  const auto remove = [address](Sqlite& database) {
    database.run("DELETE FROM places WHERE address = ?", {address});
  };
  store_.queue(Store::Worth::Convenience, remove, "place " + address);
}

}  // namespace nudge

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "base/json_text.h"
#include "base/text.h"
#include "rails/formats/codes.h"
#include "rails/formats/level_files.h"
#include "rails/rail_setup.h"

namespace nudge::rails {
namespace {

using Ordered = nlohmann::ordered_json;

std::string compact(const Ordered& value) {
  return value.dump(-1, ' ', false, Ordered::error_handler_t::replace);
}

Ordered objectOf(const Board& board) {
  Ordered level;
  for (const Point p : pointsOf(board.size)) {
    level["board"][p.y][p.x] = codeOf(board[p]);
    level["mods"][p.y][p.x] = static_cast<int>(board[p].device);
    level["mod_nums"][p.y][p.x] = board[p].number;
  }
  level["cars"] = Ordered::array();
  for (const Board::Car& car : board.cars) {
    level["cars"].push_back({{"pos", {car.at.y, car.at.x}},
                             {"direction", kHeadingWords[indexOf(car.heading)]},
                             {"num", car.number},
                             {"type", kKindWords[static_cast<std::size_t>(car.kind)]}});
  }
  level["tracks"] = board.pieces;
  level["semaphores"] = board.semaphores;
  if (std::ranges::any_of(board.tiles, &Tile::openAtBothEnds)) level["open_engine"] = true;
  return level;
}

void addText(Ordered& object, const char* field, const std::string& text) {
  if (!text.empty()) object[field] = text;
}

Ordered objectOf(const SavedGame& game) {
  Ordered entry = Ordered::object();
  addText(entry, "title", game.title);
  addText(entry, "notes", game.notes);
  try {
    const nlohmann::json layout = parseJson(game.moves);
    if (layout.is_object()) entry["layout"] = layout;
  } catch (const InputError&) {
    // Moves one by one, or nonsense, which is kept all the same.
  }
  if (!entry.contains("layout")) entry["moves"] = game.moves;
  return entry;
}

// The collection's own details go with its first level, as the format has no other place for them.
Ordered metadataOf(const Collection& collection, const LevelRecord& level,
                   const std::string& name) {
  Ordered metadata{{"nudge_version", kFormatVersion}};
  if (name != level.title) metadata["title"] = level.title;
  addText(metadata, "author", level.author);
  addText(metadata, "notes", level.notes);
  for (const SavedGame& game : level.games) metadata["games"].push_back(objectOf(game));
  const auto isSound = [](const LevelRecord& one) { return !asRails(*one.setup).isMisprinted(); };
  if (&level != &*std::ranges::find_if(collection.levels, isSound)) return metadata;
  Ordered& whole = metadata["collection"] = Ordered::object();
  addText(whole, "title", collection.title);
  addText(whole, "author", collection.author);
  addText(whole, "notes", collection.notes);
  return metadata;
}

// A field to a line, which keeps a level short enough to read.
std::string textOf(const Collection& collection, const LevelRecord& record,
                   const std::string& name) {
  const RailSetup& setup = asRails(*record.setup);
  if (setup.isMisprinted()) return setup.misprintedText();
  Ordered level = objectOf(setup.board());
  level["metadata"] = metadataOf(collection, record, name);
  std::vector<std::string> lines;
  for (const auto& field : level.items())
    lines.push_back(fmt::format("    \"{}\": {}", field.key(), compact(field.value())));
  return "{\n" + join(lines, ",\n") + "\n  }";
}

}  // namespace

std::string writeLevels(const Collection& collection) {
  std::set<std::string> taken;
  std::vector<std::string> members;
  for (const LevelRecord& level : collection.levels) {
    std::string name = level.title;
    for (std::size_t number = members.size() + 1; name.empty() || !taken.insert(name).second;
         ++number)
      name = fmt::format("{} {}", level.title.empty() ? "Level" : level.title, number);
    members.push_back(fmt::format("  {}: {}", compact(name), textOf(collection, level, name)));
  }
  return "{\n" + join(members, ",\n") + "\n}\n";
}

std::string canonicalText(const Board& board) {
  Board sorted = board;
  for (Tile& tile : sorted.tiles) {
    if (tile.ground == Ground::Station) tile = {Ground::Tree};
    if (tile.device == Device::None || tile.device == Device::Start) tile.number = 0;
  }
  std::ranges::stable_sort(sorted.cars, {},
                           [](const Board::Car& car) { return std::pair(car.kind, car.number); });
  return compact(objectOf(sorted));
}

}  // namespace nudge::rails

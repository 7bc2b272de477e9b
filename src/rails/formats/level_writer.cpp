#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include "base/json_edits.h"
#include "base/json_text.h"
#include "base/text.h"
#include "rails/formats/level_files.h"
#include "rails/game/rail_setup.h"
#include "rails/notation/board_text.h"
#include "rails/notation/codes.h"

namespace nudge::rails {
namespace {

using Ordered = nlohmann::ordered_json;

// What it has no field for at all is missed when the level is read back.
Ordered objectInFormatA(const Board& board) {
  Ordered level;
  for (const Point p : pointsOf(board.size)) {
    Tile tile = board[p];
    if (tile.ground == Ground::Engine) {
      level["destination"] = {p.x, p.y};
      tile = Tile::rail(offsetOf(tile.side).x != 0 ? Piece::LeftRight : Piece::UpDown);
    }
    const std::optional<int> code = codeInA(tile);
    if (!code) throw InputError("this file's format has no stations and no freight");
    level["grid"][p.y][p.x] = *code;
    level["numberLayer"][p.y][p.x] = tile.number;
  }
  level["trains"] = Ordered::array();
  for (const Board::Car& car : board.cars) {
    level["trains"].push_back(
        {{"x", car.at.x},
         {"y", car.at.y},
         {"direction", std::ranges::find(kHeadingsOfA, car.heading) - kHeadingsOfA.begin()},
         {"order", car.number + 1}});
  }
  level["max_tracks"] = board.pieces;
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

Ordered metadataOf(const LevelRecord& level, const std::string& name) {
  Ordered metadata{{"nudge_version", kFormatVersion}};
  if (name != level.title) metadata["title"] = level.title;
  addText(metadata, "author", level.author);
  addText(metadata, "notes", level.notes);
  for (const SavedGame& game : level.games) metadata["games"].push_back(objectOf(game));
  return metadata;
}

// A field to a line, which keeps a level short enough to read. The details of the `whole`
// collection go with one of its levels, as the format has no other place for them.
std::string textOf(const LevelRecord& record, const std::string& name, const Collection* whole) {
  const RailSetup& setup = asRails(*record.setup);
  if (setup.isMisprinted()) return setup.misprintedText();
  Ordered level = objectInFormatB(setup.board());
  level["metadata"] = metadataOf(record, name);
  if (whole != nullptr) {
    Ordered& details = level["metadata"]["collection"] = Ordered::object();
    addText(details, "title", whole->title);
    addText(details, "author", whole->author);
    addText(details, "notes", whole->notes);
  }
  std::vector<std::string> lines;
  for (const auto& field : level.items())
    lines.push_back(fmt::format("    \"{}\": {}", field.key(), compactJson(field.value())));
  return "{\n" + join(lines, ",\n") + "\n  }";
}

// Each level as a member of the file's object, under a name that is not `taken`.
std::vector<std::string> membersFor(std::span<const LevelRecord> levels,
                                    std::set<std::string> taken, const Collection* whole) {
  std::vector<std::string> members;
  for (const LevelRecord& level : levels) {
    std::string name = level.title;
    for (std::size_t number = taken.size() + 1; name.empty() || !taken.insert(name).second;
         ++number)
      name = fmt::format("{} {}", level.title.empty() ? "Level" : level.title, number);
    members.push_back(fmt::format("{}: {}", compactJson(name), textOf(level, name, whole)));
    if (!asRails(*level.setup).isMisprinted()) whole = nullptr;
  }
  return members;
}

// `nameBefore` and `nameAfter` are the titles that need no mention in the metadata.
TextEdits editsOfLevel(std::string_view text, const LevelChange& change,
                       const std::string& nameBefore, const std::string& nameAfter) {
  const bool isFormatA = parseJson(text).contains("grid");
  const auto objectFor = [isFormatA](const LevelRecord& record, const std::string& name) {
    const Board& board = asRails(*record.setup).board();
    Ordered level = isFormatA ? objectInFormatA(board) : objectInFormatB(board);
    level["metadata"] = metadataOf(record, name);
    return level;
  };
  Ordered before = objectFor(change.before, nameBefore);
  Ordered after = objectFor(change.after, nameAfter);
  // Metadata that another program began only counts as Nudge's once it has this.
  if (before["metadata"] != after["metadata"]) before["metadata"].erase("nudge_version");
  for (const char* layer : {"numberLayer", "mods", "mod_nums"}) {
    // A layer of zeros that the file does without need not be added for a new size.
    const std::string values = after.contains(layer) ? compactJson(after[layer]) : "none";
    if (!parseJson(text).contains(layer) && consistsOf(values, "[0,]")) after.erase(layer);
  }
  return editsOfJson(text, before, after);
}

}  // namespace

std::string writeLevels(const Collection& collection) {
  return "{\n  " + join(membersFor(collection.levels, {}, &collection), ",\n  ") + "\n}\n";
}

std::vector<TextEdits> waysToChangeLevels(std::string_view text, LevelChanges changes) {
  const std::vector<JsonMember> members =
      isOneLevel(text) ? std::vector<JsonMember>() : membersOf(text);
  return waysForAll(changes, [&](const LevelChange& change) -> std::vector<TextEdits> {
    const std::string& old = change.before.title;
    if (members.empty()) return {editsOfLevel(text, change, old, old)};
    const JsonMember& member = members[change.index];
    std::vector<TextEdits> ways;
    const std::string& title = change.after.title;
    if (member.name == old && !title.empty() &&
        std::ranges::count(members, title, &JsonMember::name) == 0) {
      ways.push_back(editsOfLevel(member.value, change, old, title));
      ways.back().push_back({member.quotedName, compactJson(title)});
    }
    ways.push_back(editsOfLevel(member.value, change, old, old));
    return ways;
  });
}

TextEdits appendLevels(std::string_view text, std::span<const LevelRecord> levels) {
  if (isOneLevel(text)) throw InputError("this file is a single level, with no list to add one to");
  std::set<std::string> names;
  for (const JsonMember& member : membersOf(text)) names.insert(member.name);
  return {additionToJson(text, membersFor(levels, names, nullptr))};
}

}  // namespace nudge::rails

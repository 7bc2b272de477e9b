#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/json_text.h"
#include "base/text.h"
#include "puzzle/allowance.h"
#include "rails/formats/level_files.h"
#include "rails/game/rail_setup.h"
#include "rails/notation/codes.h"
#include "rails/notation/json_fields.h"

namespace nudge::rails {
namespace {

using nlohmann::json;

Tile tileAt(const JsonFields& level, const char* field, Point p, int written,
            std::optional<int> code) {
  const std::optional<Tile> tile = code ? tileOfCode(*code) : std::nullopt;
  if (!tile)
    level.fail(field, fmt::format("unknown tile code {} (row {}, column {})", written, p.y, p.x));
  return *tile;
}

template <class Value>
Value wordIn(const JsonFields& object, const char* field, std::span<const std::string_view> words) {
  const std::string word = object.text(field);
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) object.fail(field, fmt::format("unknown {} \"{}\"", field, word));
  return static_cast<Value>(found - words.begin());
}

// It is entered along its straight, from whichever ends are on the board.
void placeDestination(const JsonFields& level, Board& board) {
  const Point p = level.pair("destination");
  if (!board.size.contains(p)) level.fail("destination", "the destination is off the grid");
  if (board[p].piece != Piece::LeftRight && board[p].piece != Piece::UpDown)
    level.fail("destination", "the destination is not on a straight");
  const auto [one, other] = shapeOf(board[p].piece);
  const auto isInside = [&](Direction side) { return board.size.contains(p + offsetOf(side)); };
  board[p] = {.ground = Ground::Engine,
              .side = isInside(one) ? one : other,
              .openAtBothEnds = isInside(one) && isInside(other)};
}

Board readFormatA(const JsonFields& level) {
  const JsonFields::Table codes = level.table("grid");
  const JsonFields::Table pairs = level.tableOfSize("numberLayer", codes.size);
  Board board(codes.size);
  for (const Point p : pointsOf(board.size)) {
    board[p] = tileAt(level, "grid", p, codes[p], translateCode(codes[p]));
    if (board[p].ground != Ground::Mouth) continue;
    board[p].device = Device::Tunnel;
    board[p].number = pairs[p];
  }
  placeDestination(level, board);
  for (const json& entry : level.list("trains")) {
    const JsonFields train = level.within(entry);
    if (train.count("direction") >= kHeadingsOfA.size())
      train.fail("direction", "a direction is 0, 1, 2 or 3");
    board.cars.push_back({{train.number("x"), train.number("y")},
                          kHeadingsOfA[train.count("direction")],
                          CarKind::Passenger,
                          train.number("order") - 1});
  }
  board.pieces = level.has("max_tracks") ? level.count("max_tracks") : board.size.area();
  return board;
}

Board readFormatB(const JsonFields& level) {
  constexpr int kRunTimeMark = 9;
  const JsonFields::Table codes = level.table("board");
  const JsonFields::Table devices = level.tableOfSize("mods", codes.size);
  const JsonFields::Table numbers = level.tableOfSize("mod_nums", codes.size);
  Board board(codes.size);
  for (const Point p : pointsOf(board.size)) {
    const int device = devices[p];
    if (device < 0 || device > static_cast<int>(Device::FreightStop) || device == kRunTimeMark)
      level.fail("mods", fmt::format("unknown modifier {} (row {}, column {})", device, p.y, p.x));
    board[p] = tileAt(level, "board", p, codes[p], codes[p]);
    board[p].device = static_cast<Device>(device);
    board[p].number = numbers[p];
    board[p].openAtBothEnds = board[p].ground == Ground::Engine && level.has("open_engine") &&
                              level["open_engine"] == true;
  }
  for (const json& entry : level.list("cars")) {
    const JsonFields car = level.within(entry);
    const Point rowFirst = car.pair("pos");
    board.cars.push_back({{rowFirst.y, rowFirst.x},
                          wordIn<Direction>(car, "direction", kHeadingWords),
                          wordIn<CarKind>(car, "type", kKindWords),
                          car.number("num")});
  }
  board.pieces = level.count("tracks");
  board.semaphores = level.has("semaphores") ? level.count("semaphores") : 0;
  return board;
}

bool isAmong(std::string_view name, std::string_view names) {
  return std::ranges::count(words(names), name) > 0;
}

void nameUnread(const json& level, std::set<std::string>& unread) {
  const auto check = [&unread](const json& object, std::string_view known) {
    for (const auto& field : object.items()) {
      if (!isAmong(field.key(), known)) unread.insert(fmt::format("the field \"{}\"", field.key()));
    }
  };
  if (level.contains("grid")) {
    check(level, "level_id metadata grid numberLayer destination trains max_tracks");
    for (const json& train : level["trains"]) check(train, "x y direction order");
  } else {
    check(level, "level_id metadata board mods mod_nums cars tracks semaphores open_engine");
    for (const json& car : level["cars"]) check(car, "pos direction type num");
  }
}

// What another program has put there is kept as notes.
void readMetadata(const JsonFields& level, LevelRecord& record, Collection& collection) {
  const json& metadata = level["metadata"];
  const bool isOurs = metadata.is_object() && metadata.contains("nudge_version");
  if (isOurs) record.notes = level.within(metadata).text("notes");
  for (const auto& item : metadata.items()) {
    if (isOurs && isAmong(item.key(), "nudge_version title author notes games collection"))
      continue;
    const json& value = item.value();
    appendLine(record.notes,
               fmt::format("{}: {}", item.key(),
                           value.is_string() ? value.get<std::string>() : value.dump()));
  }
  if (!isOurs) return;
  const JsonFields ours = level.within(metadata);
  if (ours.number("nudge_version") != kFormatVersion) {
    ours.fail("nudge_version", fmt::format("this Nudge reads version {} of the format, not {}",
                                           kFormatVersion, ours.number("nudge_version")));
  }
  if (ours.has("title")) record.title = ours.text("title");
  record.author = ours.text("author");
  for (const json& entry : ours.has("games") ? ours.list("games") : json::array()) {
    const JsonFields game = ours.within(entry);
    record.games.push_back({game.text("title"),
                            game.has("layout") ? game["layout"].dump() : game.text("moves"),
                            game.text("notes")});
  }
  if (!ours.has("collection")) return;
  const JsonFields whole = ours.within(ours["collection"]);
  collection.title = whole.text("title");
  collection.author = whole.text("author");
  collection.notes = whole.text("notes");
}

LevelRecord readLevel(const JsonMember& member, Collection& collection) {
  LevelRecord record{member.name};
  try {
    const json object = parseJson(member.value);
    const JsonFields level(object, member.value, member.line);
    if (level.has("level_id") && object["level_id"].is_string())
      record.title = level.text("level_id");
    if (level.has("metadata")) readMetadata(level, record, collection);
    Board board = level.has("grid") ? readFormatA(level) : readFormatB(level);
    nameUnread(object, collection.unread);
    record.setup = std::make_shared<RailSetup>(std::move(board), member.line, record.title);
  } catch (const InputError& error) {
    record.setup =
        std::make_shared<RailSetup>(error.problem(), std::string(member.value), record.title);
  }
  return record;
}

bool hasField(std::string_view text, std::string_view field) {
  const std::string quoted = fmt::format("\"{}\"", field);
  for (auto at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted, at + 1)) {
    if (trim(text.substr(at + quoted.size())).starts_with(':')) return true;
  }
  return false;
}

}  // namespace

bool looksLikeRails(std::string_view text) {
  constexpr std::array kTelling{"cars", "mods", "trains", "grid"};
  return trim(text).starts_with('{') &&
         std::ranges::any_of(kTelling, [text](const char* field) { return hasField(text, field); });
}

bool isOneLevel(std::string_view text) {
  const json root = parseJson(text);
  const auto holdsList = [&](const char* field) {
    return root.contains(field) && root[field].is_array();
  };
  return std::ranges::any_of(std::array{"board", "cars", "grid", "trains"}, holdsList);
}

Collection readLevels(std::string_view text, const std::string& name) {
  Collection collection;
  const std::vector<JsonMember> members =
      isOneLevel(text) ? std::vector{JsonMember{name, text, 1}} : membersOf(text);
  Allowance allowance;
  for (const JsonMember& member : members) allowance.takeLevel(member.line);
  collection.levels.reserve(members.size());
  for (const JsonMember& member : members)
    collection.levels.push_back(readLevel(member, collection));
  return collection;
}

void addSolutions(std::string_view text, Collection& collection) {
  const json solutions = parseJson(text);
  Allowance allowance = Allowance::after(collection);
  for (LevelRecord& level : collection.levels) {
    const auto found = solutions.find(level.title);
    if (found == solutions.end() || !found->contains("board")) continue;
    const std::string moves = json{{"board", (*found)["board"]},
                                   {"semaphores", found->value("semaphores", json::array())}}
                                  .dump();
    allowance.takeGames(1, moves.size());
    if (std::ranges::count(level.games, moves, &SavedGame::moves) == 0)
      level.games.push_back({"Solution", moves});
  }
}

}  // namespace nudge::rails

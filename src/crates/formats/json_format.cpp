#include "crates/formats/json_format.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/json_edits.h"
#include "base/json_text.h"
#include "base/text.h"
#include "crates/formats/board_reader.h"
#include "crates/formats/board_writer.h"
#include "crates/formats/text_writer.h"
#include "crates/formats/tiling_names.h"
#include "puzzle/allowance.h"

namespace nudge::crates {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

constexpr int kFormatVersion = 1;

class JsonReader {
 public:
  JsonReader(std::string_view text, std::optional<Tiling> hint)
      : text_(text), lines_(text), hint_(hint) {}

  Collection read(Json root) {
    Collection collection;
    if (root.is_object() && root.contains("levels")) {
      checkVersion(root);
      checkFields(root, {"version", "title", "author", "notes", "levels"});
      collection = {stringAt(root, "title"), stringAt(root, "author"), stringAt(root, "notes")};
      for (const Json& level : listAt(root, "levels"))
        collection.levels.push_back(readLevel(level));
    } else if (root.is_array()) {
      for (const Json& level : std::as_const(root)) collection.levels.push_back(readLevel(level));
    } else {
      collection.levels.push_back(readLevel(root));
    }
    root = {};  // Its memory serves for the boards.
    const auto setups = readBoards(sources_);
    for (std::size_t i = 0; i < setups.size(); ++i) collection.levels[i].setup = setups[i];
    return collection;
  }

 private:
  // The parser keeps no positions, so a field is looked for in the text, from the last board on.
  std::size_t offsetOf(std::string_view field) const {
    const std::string quoted = fmt::format("\"{}\"", field);
    const auto ahead = text_.find(quoted, searchFrom_);
    return ahead != std::string_view::npos ? ahead : std::min(text_.find(quoted), searchFrom_);
  }

  [[noreturn]] void fail(std::string_view field, const std::string& cause) const {
    throw InputError(Problem{lineAt(text_, offsetOf(field)), cause});
  }

  void checkVersion(const Json& root) const {
    if (root.contains("version") && root["version"] != kFormatVersion) {
      fail("version", fmt::format("this Nudge reads version {} of the format, not {}",
                                  kFormatVersion, root["version"].dump()));
    }
  }

  void checkFields(const Json& object, std::initializer_list<std::string_view> known) const {
    if (!object.is_object())
      fail("levels", fmt::format("expected an object, not {}", object.type_name()));
    for (const auto& field : object.items()) {
      if (std::ranges::find(known, field.key()) == known.end()) {
        fail(field.key(), fmt::format("unknown field \"{}\"", field.key()));
      }
    }
  }

  std::string stringAt(const Json& object, const char* field) const {
    if (!object.contains(field) || object[field].is_null()) return {};
    if (!object[field].is_string()) fail(field, fmt::format("\"{}\" must be a string", field));
    return replaceAll(replaceAll(object[field].get_ref<const std::string&>(), "\r\n", "\n"), "\r",
                      "\n");
  }

  const Json& listAt(const Json& object, const char* field) const {
    static const Json none = Json::array();
    if (!object.contains(field)) return none;
    if (!object[field].is_array()) fail(field, fmt::format("\"{}\" must be a list", field));
    return object[field];
  }

  LevelRecord readLevel(const Json& level) {
    checkFields(level, {"tessellation", "board", "title", "author", "notes", "boxorder",
                        "goalorder", "keys", "doors", "games"});
    if (!level.contains("board")) fail("board", "a level lacks the field \"board\"");
    LevelRecord record{stringAt(level, "title"), stringAt(level, "author"),
                       stringAt(level, "notes")};
    for (const Json& game : listAt(level, "games")) {
      checkFields(game, {"title", "moves", "notes"});
      record.games.push_back(
          {stringAt(game, "title"), stringAt(game, "moves"), stringAt(game, "notes")});
      std::erase_if(record.games.back().moves, isSpace);
    }

    BoardSource source{.tiling = hint_,
                       .tags = {stringAt(level, "boxorder"), stringAt(level, "goalorder")},
                       .locks = {stringAt(level, "keys"), stringAt(level, "doors")}};
    if (const std::string name = stringAt(level, "tessellation"); !name.empty()) {
      source.tiling = tilingOfGameName(name);
      if (!source.tiling)
        fail("tessellation",
             fmt::format("unknown tessellation \"{}\"; use Sokoban, Hexoban, Trioban or Octoban",
                         name));
    }
    const std::string& rows = boards_.emplace_back(stringAt(level, "board"));
    const std::size_t offset = text_.find("\"board\"", searchFrom_);
    searchFrom_ = std::min(offset, text_.size() - 1) + 1;
    source.firstLine = source.tagLine = source.lockLine = lines_.at(searchFrom_);
    allowance_.takeLevel(source.firstLine);
    for (const std::string_view row : split(rows, '\n'))
      source.lines.push_back({row, source.firstLine});
    sources_.push_back(std::move(source));
    return record;
  }

  std::string_view text_;
  LineCounter lines_;
  Allowance allowance_;
  std::optional<Tiling> hint_;
  std::size_t searchFrom_ = 0;
  std::deque<std::string> boards_;  // The sources point into these.
  std::vector<BoardSource> sources_;
};

void putText(OrderedJson& object, const char* field, const std::string& text) {
  if (!text.empty()) object[field] = text;
}

OrderedJson levelToJson(const LevelRecord& record, const WriteOptions& options) {
  const CrateSetup& setup = asCrates(*record.setup);
  OrderedJson level;
  putText(level, "title", record.title);
  putText(level, "author", record.author);
  level["tessellation"] = gameNameOf(setup.tiling());
  level["board"] = options.runLength ? join(writeRows(setup, RowStyle::RunLength), "|")
                                     : join(writeRows(setup, RowStyle::Exact), "\n");
  const TagLists tags = tagListsOf(setup);
  putText(level, "boxorder", tags.crates);
  putText(level, "goalorder", tags.goals);
  const LockLists locks = lockListsOf(setup);
  putText(level, "keys", locks.keys);
  putText(level, "doors", locks.doors);
  putText(level, "notes", record.notes);
  for (const SavedGame& game : record.games) {
    OrderedJson entry;
    putText(entry, "title", game.title);
    entry["moves"] = game.moves;
    putText(entry, "notes", game.notes);
    level["games"].push_back(std::move(entry));
  }
  return level;
}

// None if the whole text is one level.
std::optional<std::string_view> listOfLevels(std::string_view text) {
  if (trim(text).starts_with('[')) return text;
  std::optional<std::string_view> list;
  for (const JsonMember& member : membersOf(text)) {
    if (member.name == "levels") list = member.value;
  }
  return list;
}

Written writeBare(const Collection& collection, bool runLength) {
  if (collection.levels.size() > 1)
    throw InputError("a bare board is one level; choose it with --level");
  const LevelRecord& record = collection.levels.front();
  const CrateSetup& setup = asCrates(*record.setup);
  const std::string rows =
      join(writeRows(setup, runLength ? RowStyle::RunLength : RowStyle::Rectangle),
           runLength ? "|" : "\n");
  Written written{compactJson({{"tessellation", gameNameOf(setup.tiling())},
                               {"board", replaceAll(rows, " ", "-")}}) +
                  '\n'};
  const auto report = [&written](bool isThere, std::string_view what) {
    if (isThere) written.losses.push_back(fmt::format("a bare board cannot hold {}", what));
  };
  report(!record.title.empty() || !collection.authorOf(record).empty(), "a title or an author");
  report(!record.notes.empty() || !collection.notes.empty() || !collection.hiddenComments.empty(),
         "notes");
  report(!record.games.empty(), "solutions or saved games");
  report(setup.board().hasTags(), "tags on crates and goals");
  report(setup.board().hasLocks(), "keys and doors");
  return written;
}

}  // namespace

Collection readJson(std::string_view text, std::optional<Tiling> hint) {
  return JsonReader(text, hint).read(parseJson(text));
}

Written writeJson(const Collection& collection, const WriteOptions& options) {
  if (options.bare) return writeBare(collection, options.runLength);
  OrderedJson root{{"version", kFormatVersion}};
  putText(root, "title", collection.title);
  putText(root, "author", collection.author);
  putText(root, "notes", collection.notes);
  OrderedJson& levels = root["levels"] = OrderedJson::array();
  for (const LevelRecord& level : collection.levels) levels.push_back(levelToJson(level, options));
  return {root.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n',
          lossOfHiddenComments(collection, ".json")};
}

std::vector<TextEdits> waysToChangeJson(std::string_view text, LevelChanges changes) {
  const std::optional<std::string_view> list = listOfLevels(text);
  const std::vector<std::string_view> levels = list ? itemsOf(*list) : std::vector{text};
  return waysForAll(changes, [&](const LevelChange& change) -> std::vector<TextEdits> {
    const std::string_view level = levels[change.index];
    OrderedJson before = levelToJson(change.before, {});
    const OrderedJson after = levelToJson(change.after, {});
    const TextEdits least = editsOfJson(level, before, after);
    // A tiling that went without saying may have to be named for the new board.
    before.erase("tessellation");
    return {least, editsOfJson(level, before, after)};
  });
}

TextEdits appendToJson(std::string_view text, std::span<const LevelRecord> levels) {
  const std::optional<std::string_view> list = listOfLevels(text);
  if (!list) throw InputError("this file is a single level, with no list to add one to");
  std::vector<std::string> added;
  for (const LevelRecord& level : levels) added.push_back(compactJson(levelToJson(level, {})));
  return {additionToJson(*list, added)};
}

}  // namespace nudge::crates

#include "crates/formats/text_editing.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/formats/board_writer.h"
#include "crates/formats/text_reader.h"
#include "crates/formats/text_writer.h"
#include "crates/formats/tiling_names.h"

namespace nudge::crates {
namespace {

// The choices that depend on a file's habits.
struct EditStyle {
  enum class NewProperties : std::uint8_t { Below, BelowAndApart, Above };

  NewProperties newProperties = NewProperties::Below;
  // Has lines for the title and the tiling, even if they go without saying.
  bool spellsOut = false;
};

// What stands before `part` on its line: an indent, a '>' or a ';'.
std::string_view marginOf(std::string_view text, std::string_view part) {
  return spanning(linesAround(text, part), startOf(part));
}

class LevelEditor {
 public:
  LevelEditor(std::string_view text, const LevelPlaces& places, EditStyle style)
      : text_(text), places_(places), style_(style) {}

  TextEdits make(const LevelChange& change) && {
    const LevelRecord& before = change.before;
    const LevelRecord& after = change.after;
    if (after.title != before.title) setTitle(after.title);
    if (after.author != before.author) setProperty("Author", after.author);
    if (after.setup != before.setup) setBoard(asCrates(*before.setup), asCrates(*after.setup));
    addNewProperties();
    setGames(before, after);
    return std::move(edits_);
  }

 private:
  void setProperty(std::string_view key, std::string_view value) {
    const auto place = places_.properties.find(lowerCase(key));
    if (place == places_.properties.end()) {
      if (!value.empty()) newProperties_ += fmt::format("{}: {}\n", key, value);
    } else if (value.empty() && !style_.spellsOut) {
      edits_.push_back(removalOfLines(text_, place->second));
    } else if (value != place->second) {
      edits_.push_back({place->second, std::string(value)});
    }
  }

  void setTitle(const std::string& title) {
    if (places_.properties.contains("title") || !places_.heading)
      return setProperty("Title", title);
    if (title.empty() || style_.spellsOut) {
      edits_.push_back(removalOfLines(text_, *places_.heading));
      return setProperty("Title", title);
    }
    edits_.push_back({*places_.heading, title});
  }

  void setBoard(const CrateSetup& before, const CrateSetup& after) {
    setRows(writeRows(after, RowStyle::Plain));
    if (after.tiling() != before.tiling() || style_.spellsOut)
      setProperty("Game", gameNameOf(after.tiling()));
    const auto setIfChanged = [this](std::string_view key, const std::string& old,
                                     const std::string& value) {
      if (value != old) setProperty(key, value);
    };
    setIfChanged("boxorder", tagListsOf(before).crates, tagListsOf(after).crates);
    setIfChanged("goalorder", tagListsOf(before).goals, tagListsOf(after).goals);
    setIfChanged("Keys", lockListsOf(before).keys, lockListsOf(after).keys);
    setIfChanged("Doors", lockListsOf(before).doors, lockListsOf(after).doors);
  }

  // The new rows are quoted and indented as the old ones were, and show their floor if those did.
  void setRows(std::vector<std::string> rows) {
    const std::vector<std::string_view>& old = places_.rows;
    const std::string_view tabs = old.front().substr(0, old.front().find_first_not_of('\t'));
    const std::string_view margin = marginOf(text_, old.front());
    const bool showsFloor = std::ranges::any_of(old, [](auto row) { return contains(row, '-'); }) &&
                            std::ranges::none_of(old, [](auto row) { return contains(row, ' '); });
    for (std::string& row : rows) {
      if (showsFloor) std::ranges::replace(row, ' ', '-');
      row.insert(0, tabs);
    }
    if (rows.empty()) rows.emplace_back();
    for (std::size_t i = old.size(); i < rows.size(); ++i)
      rows[old.size() - 1] += fmt::format("\n{}{}", margin, rows[i]);
    for (std::size_t i = 0; i < old.size(); ++i)
      edits_.push_back(i < rows.size() ? TextEdit{old[i], rows[i]} : removalOfLines(text_, old[i]));
  }

  void addNewProperties() {
    using enum EditStyle::NewProperties;
    if (newProperties_.empty()) return;
    if (style_.newProperties == Above)
      return edits_.push_back({startOf(linesAround(text_, places_.rows.front())), newProperties_});
    const bool headingIsBelow = places_.heading && places_.heading->data() > places_.rows[0].data();
    if (style_.newProperties == BelowAndApart) newProperties_ += '\n';
    edits_.push_back(insertionBelow(text_, headingIsBelow ? *places_.heading : places_.rows.back(),
                                    newProperties_));
  }

  void setGames(const LevelRecord& before, const LevelRecord& after) {
    std::string added;
    for (std::size_t i = 0; i < after.games.size(); ++i) {
      if (i >= before.games.size()) {
        added += textOfGame(after.games[i], *after.setup);
      } else if (after.games[i].moves != before.games[i].moves) {
        edits_.push_back({places_.games[i], wrappedMoves(after.games[i].moves)});
      }
    }
    if (added.empty()) return;
    if (style_.newProperties == EditStyle::NewProperties::BelowAndApart) added += '\n';
    edits_.push_back(insertionBelow(text_, places_.lastLine, added));
  }

  std::string_view text_;
  const LevelPlaces& places_;
  EditStyle style_;
  TextEdits edits_;
  std::string newProperties_;
};

// How the file gives the title of its last level.
TitleStyle habitOf(std::string_view text, const std::vector<LevelPlaces>& levels) {
  using enum TitleStyle::Place;
  if (levels.empty()) return {};
  const LevelPlaces& last = levels.back();
  const auto isAbove = [&](std::string_view part) { return part.data() < last.rows[0].data(); };
  const auto author = last.properties.find("author");
  const bool hasAuthorAbove = author != last.properties.end() && isAbove(author->second);
  if (const auto title = last.properties.find("title"); title != last.properties.end())
    return {isAbove(title->second) ? PropertyAbove : PropertyBelow, false, hasAuthorAbove};
  if (!last.heading) return {.hasAuthorAbove = hasAuthorAbove};
  return {isAbove(*last.heading) ? LineAbove : LineBelow,
          contains(marginOf(text, *last.heading), ';'), hasAuthorAbove};
}

}  // namespace

std::vector<TextEdits> waysToChangeText(std::string_view text, std::optional<Tiling> hint,
                                        LevelChanges changes) {
  using enum EditStyle::NewProperties;
  const std::vector<LevelPlaces> levels = findPlaces(text, hint);
  return waysForAll(changes, [&](const LevelChange& change) {
    const LevelPlaces& places = levels[change.index];
    std::vector<TextEdits> ways;
    for (const bool spellsOut : {false, true}) {
      for (const auto newProperties : {Below, BelowAndApart, Above})
        ways.push_back(LevelEditor(text, places, {newProperties, spellsOut}).make(change));
    }
    return ways;
  });
}

std::vector<TextEdits> waysToAppendText(std::string_view text, std::optional<Tiling> hint,
                                        std::span<const LevelRecord> levels) {
  using enum TitleStyle::Place;
  const std::vector<LevelPlaces> places = findPlaces(text, hint);
  const TitleStyle habit = habitOf(text, places);
  // The file may declare another tiling, or have so many hexagons that one more is expected.
  const bool namesSquares = hint || contains(lowerCase(text), "game");
  std::vector<TextEdits> ways;
  for (const TitleStyle style :
       {habit, TitleStyle{}, TitleStyle{PropertyBelow}, TitleStyle{PropertyAbove, false, true}}) {
    // A rule keeps a last note from being taken for the new level's title.
    for (const std::string_view rule : {"", "\n~~~~~\n"}) {
      const std::string added = textOfLevels(levels, places.size() + 1, style, namesSquares);
      ways.push_back({insertionAtEnd(text, std::string(rule) + added)});
    }
  }
  return ways;
}

}  // namespace nudge::crates

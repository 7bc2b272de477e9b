#include "crates/formats/slc_format.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

#include "base/encoding.h"
#include "base/limits.h"
#include "base/text.h"
#include "crates/formats/board_reader.h"
#include "crates/formats/slc_elements.h"
#include "crates/formats/text_writer.h"
#include "puzzle/allowance.h"

namespace nudge::crates {
namespace {

// These elements have no counterpart in the other formats, where they become lines of the notes.
constexpr std::array kContactElements{"Email", "Url"};

// A character reference can spell something that is not valid text.
std::string cleaned(const char* text) {
  std::string lines;
  for (const std::string_view line : split(trim(text), '\n')) {
    if (!trim(line).empty() || !lines.ends_with('\n')) appendLine(lines, trimEnd(line));
  }
  return std::ranges::all_of(lines, isAscii) ? replaceAll(lines, "\r", "") : decodeText(lines);
}

void addDescription(pugi::xml_node root, std::string_view notes) {
  std::vector<std::string_view> lines = split(notes, '\n');
  std::array<std::string_view, kContactElements.size()> contacts;
  for (std::size_t i = contacts.size(); i-- > 0;) {
    const std::string key = fmt::format("{}: ", kContactElements[i]);
    if (lines.empty() || !lines.back().starts_with(key)) continue;
    contacts[i] = lines.back().substr(key.size());
    lines.pop_back();
  }
  addTextElement(root, "Description",
                 join(std::vector<std::string>(lines.begin(), lines.end()), "\n"));
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    if (!contacts[i].empty()) addTextElement(root, kContactElements[i], contacts[i]);
  }
}

bool isKnown(std::string_view parent, std::string_view name) {
  static const std::map<std::string_view, std::set<std::string_view>> known{
      {"", {"SokobanLevels"}},
      {"SokobanLevels", {"Title", "Description", "Email", "Url", "LevelCollection"}},
      {"LevelCollection", {"Copyright", "MaxWidth", "MaxHeight", "Level"}},
      {"Level",
       {"Id", "Copyright", "Width", "Height", kRowElement, kSolutionElement, kNotesElement}},
      {kSolutionElement, {kTitleAttribute, kNotesAttribute}}};
  // Names with "xmlns" or "xsi:" only say where the format is defined.
  return (known.contains(parent) && known.at(parent).contains(name)) || name.starts_with("xmlns") ||
         name.starts_with("xsi:");
}

void nameUnread(pugi::xml_node parent, std::set<std::string>& unread) {
  for (const pugi::xml_attribute attribute : parent.attributes()) {
    if (!isKnown(parent.name(), attribute.name()))
      unread.insert(fmt::format("the attribute {}", attribute.name()));
  }
  for (const pugi::xml_node child : parent) {
    if (child.type() == pugi::node_comment) unread.insert("XML comments");
    if (child.type() != pugi::node_element) continue;
    if (isKnown(parent.name(), child.name())) {
      nameUnread(child, unread);
    } else {
      unread.insert(fmt::format("the element {}", child.name()));
    }
  }
}

// The parser has no limit of its own, and a node takes far more memory than its text.
void requireFewEnoughNodes(std::string_view text) {
  std::size_t nodes = 0;
  Allowance allowance;
  LineCounter lines(text);
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '<' && text.substr(at).starts_with("<Level") &&
        !text.substr(at).starts_with("<LevelCollection"))
      allowance.takeLevel(lines.at(at));
    nodes += (text[at] == '<' && text[at + 1] != '/') || text[at] == '=';
    if (nodes > limits::kPartsOfFile) {
      throw InputError(Problem{
          lines.at(at), limits::tooMany("XML elements and attributes", limits::kPartsOfFile)});
    }
  }
}

// All of the level but its board.
LevelRecord describeLevel(pugi::xml_node level, const std::string& usualAuthor) {
  LevelRecord record{cleaned(level.attribute("Id").value()),
                     cleaned(level.attribute("Copyright").value())};
  const std::string authorOfGroup = cleaned(level.parent().attribute("Copyright").value());
  if (record.author.empty() && authorOfGroup != usualAuthor) record.author = authorOfGroup;
  for (const pugi::xml_node notes : level.children(kNotesElement))
    appendLine(record.notes, cleaned(notes.child_value()));
  for (const pugi::xml_node solution : level.children(kSolutionElement)) {
    std::string moves = cleaned(solution.child_value());
    std::erase_if(moves, isSpace);
    if (moves.empty()) continue;
    record.games.push_back(
        {cleaned(solution.attribute(kTitleAttribute).as_string(kSolutionElement)), std::move(moves),
         cleaned(solution.attribute(kNotesAttribute).value())});
  }
  return record;
}

std::vector<std::string> lossesInSlc(const Collection& collection, const WriteOptions& options) {
  std::vector<std::string> losses = lossOfHiddenComments(collection, ".slc");
  const auto report = [&](std::string_view what, auto affects) {
    const auto levels = std::ranges::count_if(collection.levels, affects);
    if (levels > 0)
      losses.push_back(fmt::format(".slc cannot hold {} ({})", what, counted(levels, "level")));
  };
  report("tags on crates and goals",
         [](const LevelRecord& level) { return asCrates(*level.setup).board().hasTags(); });
  report("keys and doors",
         [](const LevelRecord& level) { return asCrates(*level.setup).board().hasLocks(); });
  report("tilings other than squares, so those levels are left out",
         [](const LevelRecord& level) { return level.setup->tiling() != Tiling::Square; });
  if (options.runLength) losses.emplace_back(".slc has no run-length encoding");
  return losses;
}

}  // namespace

bool looksLikeSlc(std::string_view text) {
  text = trim(text);
  return text.starts_with("<?xml") || (text.starts_with('<') && contains(text, "<SokobanLevels"));
}

Collection readSlc(std::string_view text, std::optional<Tiling> hint) {
  requireFewEnoughNodes(text);
  pugi::xml_document document;
  const auto result =
      document.load_buffer(text.data(), text.size(),
                           pugi::parse_default | pugi::parse_comments |
                               pugi::parse_ws_pcdata_single | pugi::parse_embed_pcdata,
                           pugi::encoding_utf8);
  if (!result)
    throw InputError(
        Problem{lineAt(text, result.offset), fmt::format("bad XML: {}", result.description())});
  const pugi::xml_node root = document.child("SokobanLevels");
  if (!root) throw InputError(Problem{1, "this XML has no SokobanLevels element"});

  Collection collection{cleaned(root.child_value("Title")),
                        cleaned(root.child("LevelCollection").attribute("Copyright").value()),
                        cleaned(root.child_value("Description"))};
  for (const char* name : kContactElements) {
    const std::string value = cleaned(root.child_value(name));
    if (!value.empty()) appendLine(collection.notes, fmt::format("{}: {}", name, value));
  }

  LineCounter lines(text);
  std::vector<BoardSource> sources;
  for (const pugi::xml_node level : levelElementsOf(document)) {
    sources.push_back({.firstLine = lines.at(level.offset_debug()), .tiling = hint});
    collection.levels.push_back(describeLevel(level, collection.author));
    for (const pugi::xml_node row : level.children(kRowElement))
      sources.back().lines.push_back({row.child_value(), lines.at(row.offset_debug())});
  }
  nameUnread(document.root(), collection.unread);
  const auto setups = readBoards(sources);
  for (std::size_t i = 0; i < setups.size(); ++i) collection.levels[i].setup = setups[i];
  return collection;
}

Written writeSlc(const Collection& collection, const WriteOptions& options) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("SokobanLevels");
  addTextElement(root, "Title", collection.title);
  addDescription(root, collection.notes);
  pugi::xml_node levels = root.append_child("LevelCollection");
  levels.append_attribute("Copyright") = collection.author.c_str();
  for (const LevelRecord& level : collection.levels) {
    if (level.setup->tiling() == Tiling::Square) addLevelElement(levels, level);
  }
  if (!levels.first_child())
    throw InputError(".slc holds only square levels, and there are none; use .sok or .json");

  std::ostringstream text;
  document.save(text, "  ");
  return {text.str(), lossesInSlc(collection, options)};
}

}  // namespace nudge::crates

#include "record/exchange/export_notes.h"

#include <fmt/core.h>

#include <map>

#include "base/text.h"
#include "puzzle/collection.h"
#include "record/tables/assistance_numbers.h"

namespace nudge {
namespace {

// "Nudge: origin=played help=2 star". The field `line` or `bookmark` comes last, as its value is
// the rest of the line.
constexpr std::string_view kExportNote = "Nudge";

using NoteFields = std::map<std::string, std::string_view, std::less<>>;

NoteFields fieldsOfOneLine(std::string_view line) {
  NoteFields fields;
  for (const std::string_view word : words(line)) {
    const std::string_view key = word.substr(0, word.find('='));
    const bool takesRest = key == "line" || key == "bookmark";
    const std::string_view field = takesRest ? line.substr(word.data() - line.data()) : word;
    fields.emplace(key, field.substr(std::min(key.size() + 1, field.size())));
    if (takesRest) break;
  }
  return fields;
}

// Version 0.2 gave each field a line, such as "Nudge line help: 2 (One crate)".
constexpr std::array<std::string_view, 9> kSeparateNotes{
    "origin", "help", "name", "star", "proved", "line", "bookmark", "line help", "cursor"};

NoteFields fieldsOfSeparateLines(std::string_view notes) {
  NoteFields fields;
  for (const std::string_view key : kSeparateNotes) {
    if (const auto value = noteIn(notes, fmt::format("{} {}", kExportNote, key)))
      fields.emplace(replaceAll(key, " ", "-"), *value);
  }
  return fields;
}

bool isPartOfExportNote(std::string_view line) {
  return line.starts_with(kExportNote) &&
         (noteIn(line, kExportNote) || !fieldsOfSeparateLines(line).empty());
}

std::optional<std::string_view> fieldIn(const NoteFields& fields, std::string_view key) {
  const auto found = fields.find(key);
  return found != fields.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::uint32_t> numberIn(const NoteFields& fields, std::string_view key) {
  const std::string_view value = fieldIn(fields, key).value_or("");
  return parseNumber<std::uint32_t>(value.substr(0, value.find(' ')));
}

Assistance assistanceIn(const NoteFields& fields, std::string_view key) {
  return assistanceNumbered(numberIn(fields, key).value_or(numberOf(Assistance::Unknown)));
}

std::string onOneLine(std::string_view name) { return replaceAll(trim(name), "\n", " "); }

std::string textOf(const ExportNote& note) {
  std::string text = fmt::format("{}:", kExportNote);
  if (const auto& solution = note.solution) {
    text += fmt::format(" origin={}", nameOf(solution->origin));
    if (solution->origin == Origin::Played)
      text += fmt::format(" help={}", numberOf(solution->assistance));
    if (solution->hasEarlyStar) text += " star";
    if (solution->provedBest.any())
      text += fmt::format(" proved={}", solution->provedBest.to_ulong());
  }
  if (const auto& line = note.line) {
    text += fmt::format(" line-help={}", numberOf(line->assistance));
    if (line->cursor) text += fmt::format(" cursor={}", *line->cursor);
    text += line->isBookmark ? " bookmark" : " line";
    if (!line->name.empty()) text += "=" + onOneLine(line->name);
  }
  return note.solution || note.line ? text : text + " origin=none";
}

}  // namespace

std::optional<ExportNote> exportNoteOf(const SavedGame& game) {
  if (!contains(game.notes, kExportNote)) return std::nullopt;
  const auto oneLine = noteIn(game.notes, kExportNote);
  const NoteFields fields = oneLine ? fieldsOfOneLine(*oneLine) : fieldsOfSeparateLines(game.notes);
  const auto origin = fieldIn(fields, "origin");
  const auto bookmark = fieldIn(fields, "bookmark");
  const auto label = bookmark ? bookmark : fieldIn(fields, "line");
  if (!origin && !label) return std::nullopt;

  ExportNote note;
  if (const auto known = originNamed(origin.value_or(""))) {
    const std::string_view name = noteIn(game.notes, kSolutionNameNote).value_or("");
    note.solution = Solution{.origin = *known,
                             .assistance = assistanceIn(fields, "help"),
                             .name = std::string(fieldIn(fields, "name").value_or(name)),
                             .hasEarlyStar = fields.contains("star"),
                             .provedBest = numberIn(fields, "proved").value_or(0)};
  }
  if (label) {
    note.line = ExportNote::OfLine{bookmark.has_value(), std::string(*label),
                                   assistanceIn(fields, "line-help"), numberIn(fields, "cursor")};
  }
  return note;
}

// The notes that other programs know come first, right below the moves.
void setExportNote(SavedGame& game, const ExportNote& note) {
  const bool isNamed = note.solution && !note.solution->name.empty();
  std::string notes;
  if (isNamed) notes = fmt::format("{}: {}", kSolutionNameNote, onOneLine(note.solution->name));
  if (note.solution && isOwn(note.solution->origin))
    appendLine(notes, fmt::format("{}: yes", kOwnSolutionNote));
  for (const std::string_view line : split(game.notes, '\n')) {
    const bool isReplaced = isPartOfExportNote(line) || noteIn(line, kOwnSolutionNote) ||
                            (isNamed && noteIn(line, kSolutionNameNote));
    if (!isReplaced && !game.notes.empty()) appendLine(notes, line);
  }
  appendLine(notes, textOf(note));
  game.notes = std::move(notes);
}

std::optional<Solution> claimOf(const SavedGame& game) {
  const std::optional<ExportNote> note = exportNoteOf(game);
  if (note && note->solution) return note->solution;
  const auto own = noteIn(game.notes, kOwnSolutionNote);
  if (own ? !equalsIgnoringCase(*own, "yes") : note.has_value()) return std::nullopt;
  const std::string_view title = game.title == "Solution" ? std::string_view() : game.title;
  return Solution{.origin = Origin::Imported,
                  .name = std::string(noteIn(game.notes, kSolutionNameNote).value_or(title))};
}

bool isSavegame(const SavedGame& game) { return equalsIgnoringCase(game.title, kSavegameTitle); }

}  // namespace nudge

#include "crates/formats/text_titles.h"

#include <algorithm>

#include "base/text.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

bool isBlank(const TextLine& line) { return line.kind == LineKind::Blank; }
bool isComment(const TextLine& line) { return line.kind == LineKind::Comment; }

bool couldBeTitle(const TextLine& line) {
  if (line.kind != LineKind::Text && !isComment(line)) return false;
  const auto property = propertyOf(line.text);
  return !(property && property->wellKnown()) && !consistsOf(line.text, "-_=*# ");
}

bool isTitleProperty(const TextLine& line) {
  const auto property = line.kind != LineKind::Quoted ? propertyOf(line.text) : std::nullopt;
  return property && property->is("title");
}

bool isQuotedName(std::string_view text) {
  return text.size() > 2 && contains("'\"", text.front()) && text.back() == text.front();
}

bool isNumbered(std::string_view text) {
  const std::string lower = lowerCase(text);
  return lower.starts_with("level ") || (!lower.empty() && isDigit(lower.front()));
}

std::string take(TextLine& line) {
  line.kind = LineKind::Taken;
  return std::string(trim(line.text));
}

Gap withoutTrailingBlanks(Gap gap) {
  while (!gap.empty() && isBlank(gap.back())) gap = gap.first(gap.size() - 1);
  return gap;
}

Gap lastParagraph(Gap gap) {
  gap = withoutTrailingBlanks(gap);
  return {std::find_if(gap.rbegin(), gap.rend(), isBlank).base(), gap.end()};
}

void takeAsNotes(Gap lines, Heading& heading) {
  for (TextLine& line : lines) {
    if (line.kind != LineKind::Taken) heading.notes.push_back(line);
    line.kind = LineKind::Taken;
  }
}

Heading takeHeadingAbove(Gap gap, bool isHeader) {
  const Gap paragraph = lastParagraph(gap);
  if (paragraph.empty()) return {};
  const bool detached = paragraph.begin() != gap.begin();
  TextLine& last = paragraph.back();

  if (paragraph.size() > 1 && isQuotedName(last.text)) {
    TextLine& number = paragraph[paragraph.size() - 2];
    if (isComment(number) && couldBeTitle(number)) return {take(number) + " " + take(last)};
  }
  // Only a number marks the heading off where it follows the file's header or the last board.
  const bool headsBoard = (detached && !isHeader) || isNumbered(paragraph.front().text);
  if (headsBoard && paragraph.size() > 1 && std::ranges::all_of(paragraph, isComment) &&
      couldBeTitle(paragraph.front())) {
    Heading heading{take(paragraph.front())};
    takeAsNotes(paragraph, heading);
    return heading;
  }

  const bool standsAlone =
      paragraph.size() == 1 && (detached || isHeader || !propertyOf(last.text));
  if (!couldBeTitle(last) || !(standsAlone || isComment(last))) return {};
  const std::string title = take(last);
  return {isQuotedName(title) ? title.substr(1, title.size() - 2) : title};
}

// Every board is followed directly by a name, with no other name before the next board.
bool titlesAreBelow(std::span<const Gap> gaps) {
  const auto startsWithName = [](Gap gap) {
    return !gap.empty() && couldBeTitle(gap.front()) && !propertyOf(gap.front().text) &&
           !announcesGame(gap.front().text) &&
           (lastParagraph(gap).begin() == gap.begin() || !couldBeTitle(lastParagraph(gap).back()));
  };
  const auto after = gaps.subspan(1);
  const auto named = static_cast<std::size_t>(std::ranges::count_if(after, startsWithName));
  if (!startsWithName(after.back()) || 4 * named < 3 * after.size()) return false;
  const Gap above = lastParagraph(gaps.front());
  if (above.empty() || !couldBeTitle(above.back())) return true;
  // Both ends of the file offer a title, so one is a note. A title hugs its board.
  const bool hugsFirstBoard = !isBlank(gaps.front().back());
  return !hugsFirstBoard &&
         (after.size() > 1 ? isBlank(after.front().back()) : isComment(after.back().front()));
}

// "Title:" belongs after its board, but some files put it before each.
bool titlePropertiesAreAbove(std::span<const Gap> gaps) {
  const auto endsWithTitle = [](Gap gap) {
    return std::ranges::any_of(lastParagraph(gap), isTitleProperty);
  };
  return gaps.size() > 2 && std::ranges::none_of(gaps.back(), isTitleProperty) &&
         std::ranges::all_of(gaps.first(gaps.size() - 1), endsWithTitle) &&
         std::ranges::none_of(gaps.subspan(1, gaps.size() - 2), [](Gap gap) {
           return lastParagraph(gap).begin() == gap.begin() && isBlank(gap.back());
         });
}

// Where no other board has a title above it, the comment before the first is about the file.
bool headerEndsInRemark(Gap header, std::span<const Heading> others) {
  const Gap paragraph = lastParagraph(header);
  return others.size() > 1 && !paragraph.empty() && isComment(paragraph.back()) &&
         isBlank(header.back()) &&
         std::ranges::all_of(others, [](const Heading& other) { return other.title.empty(); });
}

}  // namespace

std::vector<Heading> takeHeadings(std::span<const Gap> gaps) {
  std::vector<Heading> headings(gaps.size() - 1);
  if (titlePropertiesAreAbove(gaps)) {
    for (std::size_t i = 0; i < headings.size(); ++i)
      takeAsNotes(lastParagraph(gaps[i]), headings[i]);
  } else if (titlesAreBelow(gaps)) {
    for (std::size_t i = 0; i < headings.size(); ++i) {
      const Gap below = gaps[i + 1];
      if (!below.empty() && couldBeTitle(below.front())) headings[i].title = take(below.front());
    }
  } else {
    for (std::size_t i = 1; i < headings.size(); ++i)
      headings[i] = takeHeadingAbove(gaps[i], false);
    if (!headerEndsInRemark(gaps[0], std::span(headings).subspan(1))) {
      headings[0] = takeHeadingAbove(gaps[0], true);
    }
  }
  return headings;
}

std::string takeGameTitle(Gap gap) {
  const Gap paragraph = lastParagraph(gap);
  if (paragraph.empty() || !couldBeTitle(paragraph.back())) return {};
  if (paragraph.size() > 1 && !announcesGame(paragraph.back().text)) return {};
  std::string title = take(paragraph.back());
  if (title.ends_with(':')) title.pop_back();
  return title;
}

bool announcesGame(std::string_view line) {
  const std::string text = lowerCase(trim(line));
  return std::ranges::any_of(std::array{"solution", "best solution", "savegame", "snapshot"},
                             [&](std::string_view start) { return text.starts_with(start); });
}

}  // namespace nudge::crates

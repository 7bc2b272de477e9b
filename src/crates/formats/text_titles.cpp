#include "crates/formats/text_titles.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/text_edit.h"

namespace nudge::crates {
namespace {

using LineKind = TextLine::Kind;

bool isBlank(const TextLine& line) { return line.kind == LineKind::Blank; }
bool isComment(const TextLine& line) { return line.kind == LineKind::Comment; }

bool couldBeTitle(const TextLine& line) {
  if (!line.isProse() || movesBesideHeading(line.text)) return false;
  return !isWellKnownProperty(line.text) && !consistsOf(line.text, "-_=*# ");
}

bool hasProperty(Gap lines, std::string_view key) {
  return std::ranges::any_of(lines, [key](const TextLine& line) {
    const auto property = line.kind != LineKind::Quoted ? propertyOf(line.text) : std::nullopt;
    return property && property->is(key);
  });
}

bool hasTitleProperty(Gap lines) {
  return hasProperty(lines, "title") || hasProperty(lines, "name");
}

bool isQuotedName(std::string_view text) {
  return text.size() > 2 && contains("'\"", text.front()) && text.back() == text.front();
}

bool isNumbered(std::string_view text) {
  const std::string lower = lowerCase(text);
  return lower.starts_with("level ") || (!lower.empty() && isDigit(lower.front()));
}

std::string_view take(TextLine& line) {
  line.kind = LineKind::Taken;
  return trim(line.text);
}

Heading takeTitleLine(TextLine& line) {
  const std::string_view title = take(line);
  return {std::string(title), title, {}, line.number};
}

Heading withoutQuotes(Heading heading) {
  if (!isQuotedName(heading.title)) return heading;
  heading.place = heading.place->substr(1, heading.title.size() - 2);
  heading.title = *heading.place;
  return heading;
}

// "Level 2" or a comment, with the level's name on the next line.
bool isNumberAndName(const TextLine& number, const TextLine& name) {
  if (!couldBeTitle(number) || !couldBeTitle(name)) return false;
  if (!isQuotedName(trim(name.text)))
    return isMereNumber(trim(number.text)) && !isComment(name) && !propertyOf(name.text);
  return isComment(number) || isNumbered(number.text) ||
         (isDigit(number.text.back()) && !propertyOf(number.text));
}

Heading takeNumberAndName(TextLine& number, TextLine& name) {
  return {fmt::format("{} {}", take(number), take(name)),
          spanning(number.text, name.text),
          {},
          number.number};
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
  heading.firstLine = lines.front().number;
  for (TextLine& line : lines) {
    if (line.kind != LineKind::Taken) heading.notes.push_back(line);
    line.kind = LineKind::Taken;
  }
}

bool hasSeparatorAtEnd(Gap gap) {
  return std::any_of(lastParagraph(gap).end(), gap.end(),
                     [](const TextLine& line) { return !line.text.empty(); });
}

Heading takeHeadingAbove(Gap gap, bool isHeader) {
  const Gap paragraph = lastParagraph(gap);
  if (paragraph.empty()) return {};
  const bool detached = paragraph.begin() != gap.begin();
  TextLine& last = paragraph.back();
  // A separator cuts off what is above it, unless it underlines a title.
  if (hasSeparatorAtEnd(gap) && (paragraph.end()->text.empty() || !(detached || isHeader)))
    return {};

  if (paragraph.size() > 1) {
    TextLine& number = paragraph[paragraph.size() - 2];
    const bool isSetOff = isQuotedName(trim(last.text)) || !isBlank(gap.back()) ||
                          (paragraph.size() == 2 && (detached || isHeader));
    if (isSetOff && isNumberAndName(number, last)) return takeNumberAndName(number, last);
    if (detached && std::ranges::all_of(paragraph, &TextLine::isProse) &&
        !isComment(paragraph[0]) && isQuotedName(trim(paragraph[1].text)) &&
        isNumberAndName(paragraph[0], paragraph[1])) {
      Heading heading = takeNumberAndName(paragraph[0], paragraph[1]);
      takeAsNotes(paragraph, heading);
      return heading;
    }
  }
  // Only a number marks the heading off where it follows the file's header or the last board.
  const bool headsBoard = (detached && !isHeader) || isNumbered(paragraph.front().text);
  if (headsBoard && paragraph.size() > 1 && std::ranges::all_of(paragraph, isComment) &&
      couldBeTitle(paragraph.front())) {
    Heading heading = takeTitleLine(paragraph.front());
    takeAsNotes(paragraph, heading);
    return heading;
  }

  const bool standsAlone =
      paragraph.size() == 1 && (detached || isHeader || !propertyOf(last.text));
  if (!couldBeTitle(last) || !(standsAlone || isComment(last))) return {};
  return withoutQuotes(takeTitleLine(last));
}

// A name and its author, and perhaps more lines about the level, close above a board.
bool endsWithCredits(Gap gap, bool isHeader) {
  const Gap paragraph = lastParagraph(gap);
  const bool hugsOnlyLastBoard =
      !isHeader && paragraph.begin() == gap.begin() && !gap.empty() && isBlank(gap.back());
  return !hugsOnlyLastBoard && hasProperty(paragraph, "author") &&
         std::ranges::all_of(paragraph, &TextLine::isProse);
}

// Credits belong after their board. If the last has none and most others have theirs close above,
// the file puts them first.
bool creditsAreAbove(std::span<const Gap> gaps) {
  if (gaps.size() < 3 || hasProperty(gaps.back(), "author") || hasTitleProperty(gaps.back()))
    return false;
  const auto between = gaps.subspan(1, gaps.size() - 2);
  const auto above =
      std::ranges::count_if(between, [](Gap gap) { return endsWithCredits(gap, false); });
  const auto anywhere =
      std::ranges::count_if(between, [](Gap gap) { return hasProperty(gap, "author"); });
  return 2 * above > anywhere;
}

// The header may run on into the first level's credits, so those get no more lines than the others.
Heading takeCreditsAbove(Gap gap, std::size_t mostLines) {
  Gap paragraph = lastParagraph(gap);
  paragraph = paragraph.last(std::min(paragraph.size(), mostLines));
  const auto title = std::ranges::find_if(paragraph, couldBeTitle);
  Heading heading;
  if (paragraph.end() - title > 1 && isNumberAndName(title[0], title[1])) {
    heading = takeNumberAndName(title[0], title[1]);
  } else if (title != paragraph.end()) {
    heading = withoutQuotes(takeTitleLine(*title));
  }
  takeAsNotes(paragraph, heading);
  return heading;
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

Heading takeHeadingBelow(Gap gap) {
  if (gap.size() > 1 && isQuotedName(trim(gap[1].text)) && isNumberAndName(gap[0], gap[1]))
    return takeNumberAndName(gap[0], gap[1]);
  return !gap.empty() && couldBeTitle(gap.front()) ? takeTitleLine(gap.front()) : Heading{};
}

// "Title:" belongs after its board, but some files put it before each.
bool titlePropertiesAreAbove(std::span<const Gap> gaps) {
  const auto endsWithTitle = [](Gap gap) { return hasTitleProperty(lastParagraph(gap)); };
  return gaps.size() > 2 && !hasTitleProperty(gaps.back()) &&
         std::ranges::all_of(gaps.first(gaps.size() - 1), endsWithTitle) &&
         std::ranges::none_of(gaps.subspan(1, gaps.size() - 2), [](Gap gap) {
           return lastParagraph(gap).begin() == gap.begin() && isBlank(gap.back());
         });
}

// Where no other board has a title above it, the comment before the first is about the file. So is
// a line beside a separator, unless the next board and most others have titles.
bool headerEndsInRemark(Gap header, std::span<const Heading> others) {
  const Gap paragraph = lastParagraph(header);
  const auto titled = static_cast<std::size_t>(
      std::ranges::count_if(others, [](const Heading& other) { return !other.title.empty(); }));
  const bool isBelowSeparator = !paragraph.empty() && paragraph.begin() != header.begin() &&
                                !std::prev(paragraph.begin())->text.empty();
  if (isBelowSeparator || hasSeparatorAtEnd(header))
    return !others.empty() && (others.front().title.empty() || 2 * titled < others.size());
  return others.size() > 1 && !paragraph.empty() && isComment(paragraph.back()) &&
         isBlank(header.back()) && titled == 0;
}

// Lines with a "Name:" or "Title:" that are set off from the last board and lie right on the next.
bool endsWithOwnTitle(Gap gap) {
  const Gap paragraph = lastParagraph(gap);
  return !gap.empty() && !isBlank(gap.back()) && paragraph.begin() != gap.begin() &&
         hasTitleProperty(paragraph) && std::ranges::all_of(paragraph, &TextLine::isProse);
}

// Whether "Title:" comes before its board, in a file in which only some levels have a title.
bool titlePropertiesHugBoards(std::span<const Gap> gaps) {
  const auto between = gaps.subspan(1, gaps.size() - 2);
  const auto hugging = std::ranges::count_if(between, endsWithOwnTitle);
  return hugging > 0 && hugging == std::ranges::count_if(gaps.subspan(1), hasTitleProperty);
}

void takeHeadingsAbove(std::span<const Gap> gaps, std::span<Heading> headings) {
  const bool hasCredits = creditsAreAbove(gaps);
  const bool someTitlesAreAbove = titlePropertiesHugBoards(gaps);
  std::size_t longestCredits = 0;
  for (std::size_t i = 1; i < headings.size(); ++i) {
    if (hasCredits && endsWithCredits(gaps[i], false)) {
      longestCredits = std::max(longestCredits, lastParagraph(gaps[i]).size());
      headings[i] = takeCreditsAbove(gaps[i], longestCredits);
    } else if (someTitlesAreAbove && endsWithOwnTitle(gaps[i])) {
      takeAsNotes(lastParagraph(gaps[i]), headings[i]);
    } else {
      headings[i] = takeHeadingAbove(gaps[i], false);
    }
  }
  if (hasCredits && endsWithCredits(gaps[0], true) &&
      !hasProperty(lastParagraph(gaps[0]), "collection")) {
    headings[0] = takeCreditsAbove(gaps[0], longestCredits);
  } else if (someTitlesAreAbove && hasTitleProperty(lastParagraph(gaps[0])) &&
             !isBlank(gaps[0].back())) {
    takeAsNotes(lastParagraph(gaps[0]), headings[0]);
  } else if (!headerEndsInRemark(gaps[0], headings.subspan(1))) {
    headings[0] = takeHeadingAbove(gaps[0], true);
  }
}

}  // namespace

bool isMereNumber(std::string_view title) {
  if (equalsIgnoringCase(title.substr(0, 6), "level ")) title.remove_prefix(6);
  return consistsOf(title, "0123456789");
}

std::vector<Heading> takeHeadings(std::span<const Gap> gaps) {
  std::vector<Heading> headings(gaps.size() - 1);
  if (titlePropertiesAreAbove(gaps)) {
    for (std::size_t i = 0; i < headings.size(); ++i)
      takeAsNotes(lastParagraph(gaps[i]), headings[i]);
  } else if (titlesAreBelow(gaps)) {
    for (std::size_t i = 0; i < headings.size(); ++i) headings[i] = takeHeadingBelow(gaps[i + 1]);
  } else {
    takeHeadingsAbove(gaps, headings);
  }
  return headings;
}

std::string takeGameTitle(Gap gap) {
  const Gap paragraph = lastParagraph(gap);
  if (paragraph.empty() || !couldBeTitle(paragraph.back())) return {};
  if (paragraph.size() > 1 && !announcesGame(paragraph.back().text)) return {};
  std::string title(take(paragraph.back()));
  if (title.ends_with(':')) title.pop_back();
  return title;
}

}  // namespace nudge::crates

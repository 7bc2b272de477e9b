#include "library/campaign/marks.h"

#include <algorithm>

#include "library/shelves/indexed_level.h"

namespace nudge {
namespace {

std::size_t numberOf(const Chapter& chapter) { return &chapter - chapters().data(); }

// Of the same puzzle as `goal`, in a chapter before its own.
std::optional<CampaignLevel> lessonMissedBefore(const Chapter& goal, const CampaignMarks& marks) {
  for (const Chapter& chapter : std::span(chapters()).first(numberOf(goal))) {
    if (chapter.puzzle() != goal.puzzle()) continue;
    const std::vector<LevelRecord>& levels = chapter.collection->levels;
    for (std::size_t level = 0; level < levels.size(); ++level) {
      if (marks[chapter].levels[level] == Mark::None && isLesson(levels[level]))
        return CampaignLevel{&chapter, level};
    }
  }
  return std::nullopt;
}

}  // namespace

Score parOf(const LevelRecord& level) {
  return replay(*level.setup, level.games.front().moves).score;
}

Mark markOf(const LevelSummary& summary, Score par) {
  if (!summary.isSolved()) return Mark::None;
  if (!summary.hasStar()) return Mark::Solved;
  return summary.unaided->moves <= par.moves ? Mark::Par : Mark::Star;
}

ChapterMarks ChapterMarks::of(const Chapter& chapter, const LevelSummaries& summaries) {
  ChapterMarks marks;
  for (const LevelRecord& level : chapter.collection->levels) {
    const LevelSummary summary =
        summaryOf(summaries, indexed(*chapter.collection, marks.levels.size()).twins);
    // Working out par takes a replay, which is wasted on a level without a star.
    const Score par = summary.hasStar() ? parOf(level) : Score();
    marks.levels.push_back(markOf(summary, par));
  }
  return marks;
}

std::size_t ChapterMarks::count(Mark least) const {
  return std::ranges::count_if(levels, [least](Mark mark) { return mark >= least; });
}

std::optional<std::size_t> ChapterMarks::nextUnsolved(std::size_t from) const {
  for (std::size_t step = 0; step < levels.size(); ++step) {
    const std::size_t level = (from + step) % levels.size();
    if (levels[level] == Mark::None) return level;
  }
  return std::nullopt;
}

CampaignMarks CampaignMarks::of(const LevelSummaries& summaries) {
  CampaignMarks marks;
  for (const Chapter& chapter : nudge::chapters())
    marks.chapters.push_back(ChapterMarks::of(chapter, summaries));
  return marks;
}

const ChapterMarks& CampaignMarks::operator[](const Chapter& chapter) const {
  return chapters[numberOf(chapter)];
}

std::size_t CampaignMarks::count(Mark least) const {
  std::size_t total = 0;
  for (const ChapterMarks& chapter : chapters) total += chapter.count(least);
  return total;
}

std::optional<CampaignLevel> CampaignMarks::next(CampaignLevel from,
                                                 std::string_view puzzle) const {
  for (std::size_t step = 0; step < chapters.size(); ++step) {
    const Chapter& chapter = nudge::chapters()[(numberOf(*from.chapter) + step) % chapters.size()];
    const std::optional<std::size_t> level =
        (*this)[chapter].nextUnsolved(step == 0 ? from.level : 0);
    if (!level || (!puzzle.empty() && chapter.puzzle() != puzzle)) continue;
    const std::optional<CampaignLevel> missed =
        step > 0 ? lessonMissedBefore(chapter, *this) : std::nullopt;
    return missed.value_or(CampaignLevel{&chapter, *level});
  }
  return std::nullopt;
}

}  // namespace nudge

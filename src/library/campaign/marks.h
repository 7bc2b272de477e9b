#pragma once

#include "library/campaign/chapters.h"
#include "record/tables/level_summary.h"

namespace nudge {

// What the player has earned on one level. Each mark takes the one before it.
enum class Mark : std::uint8_t {
  None,
  Solved,
  Star,
  Par,  // A star, and in no more moves than the level's own solution.
};

// Of a level of the campaign.
Score parOf(const LevelRecord& level);
Mark markOf(const LevelSummary& summary, Score par);

// The marks of one chapter's levels.
struct ChapterMarks {
  std::vector<Mark> levels;

  static ChapterMarks of(const Chapter& chapter, const LevelSummaries& summaries);

  // How many levels have at least that mark.
  std::size_t count(Mark least) const;
  bool isDone() const { return count(Mark::Solved) == levels.size(); }
  // The first that is unsolved from `from` on, and then round from the start.
  std::optional<std::size_t> nextUnsolved(std::size_t from = 0) const;
};

struct CampaignLevel {
  const Chapter* chapter;
  std::size_t level;
};

// The marks of every chapter, in the order of chapters().
struct CampaignMarks {
  std::vector<ChapterMarks> chapters;

  static CampaignMarks of(const LevelSummaries& summaries);

  const ChapterMarks& operator[](const Chapter& chapter) const;
  std::size_t count(Mark least) const;
  // Where to go on from a level: that one if it is unsolved, or else the next that is, first in its
  // chapter and then in those that follow. A new chapter waits for the earlier lessons of its
  // puzzle. With `puzzle`, only in chapters of that. Nothing once all are solved.
  std::optional<CampaignLevel> next(CampaignLevel from, std::string_view puzzle = {}) const;
};

}  // namespace nudge

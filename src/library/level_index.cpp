#include "library/level_index.h"

#include "base/text.h"
#include "base/unicode.h"

namespace nudge {

LevelIndex::LevelIndex(std::shared_ptr<const Collection> collection,
                       std::unordered_map<LevelKey, BestScores> scores)
    : collection_(std::move(collection)),
      scores_(std::move(scores)),
      statuses_(collection_->levels.size()) {}

const LevelIndex::Status& LevelIndex::statusOf(std::size_t level) {
  std::optional<Status>& status = statuses_[level];
  if (status) return *status;
  const Setup& setup = *collection_->levels[level].setup;
  status = {setup.problem()};
  const auto best =
      status->problem || scores_.empty() ? scores_.end() : scores_.find(setup.identity());
  if (best != scores_.end()) status->best = best->second;
  return *status;
}

std::optional<LevelIndex::Tally> LevelIndex::countSolved(std::chrono::steady_clock::duration time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  while (!scores_.empty() && counted_ < statuses_.size()) {
    if (std::chrono::steady_clock::now() > deadline) return std::nullopt;
    const std::optional<BestScores>& best = statusOf(counted_++).best;
    tally_.solved += best.has_value();
    tally_.stars += best && best->hasStar();
  }
  return tally_;
}

std::vector<std::size_t> LevelIndex::search(std::string_view query) const {
  const std::string wanted = foldCase(trim(query));
  const auto number = parseNumber<std::size_t>(wanted);
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < collection_->levels.size(); ++i) {
    const LevelRecord& level = collection_->levels[i];
    if (number == i + 1) {
      found.insert(found.begin(), i);
    } else if (wanted.empty() || contains(foldCase(level.title), wanted) ||
               contains(foldCase(level.author), wanted)) {
      found.push_back(i);
    }
  }
  return found;
}

}  // namespace nudge

#include "play/scoring.h"

#include <vector>

#include "base/text.h"

namespace nudge {

std::string Scoring::describe(Score score) const {
  std::vector<std::string> parts;
  for (const Metric& metric : metrics)
    parts.push_back(counted(score.*metric.part, metric.singular));
  return join(parts, ", ");
}

std::string Scoring::abbreviate(Score score) const {
  std::vector<std::string> parts;
  for (const Metric& metric : metrics) parts.push_back(std::to_string(score.*metric.part));
  return join(parts, "/");
}

}  // namespace nudge

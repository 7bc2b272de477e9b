#include "puzzle/scoring.h"

#include <vector>

#include "base/text.h"

namespace nudge {
namespace {

std::string withSlashes(const Metrics& values, std::span<const Metric> metrics) {
  std::vector<std::string> parts;
  for (const Metric metric : metrics) parts.push_back(std::to_string(values[metric]));
  return join(parts, "/");
}

}  // namespace

std::string Scoring::describe(Score score) const {
  std::vector<std::string> parts;
  for (const Metric metric : mainMetrics())
    parts.push_back(counted(Metrics(score)[metric], nameOf(metric).singular));
  return join(parts, ", ");
}

std::string Scoring::describe(const Metrics& values, Metric metric) const {
  const bool isLater = metric > Metric::PushCount && indexOf(metric) < names.size();
  return describe(values.score()) +
         (isLater ? ", " + counted(values[metric], nameOf(metric).singular) : "");
}

std::string Scoring::abbreviate(Score score) const {
  return withSlashes(Metrics(score), mainMetrics());
}

std::string Scoring::abbreviate(const Metrics& values) const {
  return withSlashes(values, metrics());
}

}  // namespace nudge

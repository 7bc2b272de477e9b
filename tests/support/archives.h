#pragma once

#include <string>
#include <utility>
#include <vector>

namespace nudge::test {

// Each is a name and the file's bytes.
using NamedFiles = std::vector<std::pair<std::string, std::string>>;

std::string zipOf(const NamedFiles& files);

}  // namespace nudge::test

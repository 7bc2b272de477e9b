#pragma once

#include <span>
#include <string_view>

namespace nudge {

// A file of assets/ or levels/, compiled into the program under its path in the source tree.
struct Resource {
  std::string_view name;
  std::string_view content;
};

std::span<const Resource> resources();

// Throws InputError if there is no such resource.
std::string_view resource(std::string_view name);

}  // namespace nudge

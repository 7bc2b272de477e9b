#pragma once

#include <span>
#include <string_view>

namespace nudge {

// A file that is compiled into the program: one of assets/ or levels/ under its path in the source
// tree, or a font under its name.
struct Resource {
  std::string_view name;
  std::string_view content;
};

std::span<const Resource> resources();

// Throws InputError if there is no such resource.
std::string_view resource(std::string_view name);

}  // namespace nudge

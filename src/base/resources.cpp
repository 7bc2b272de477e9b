#include "base/resources.h"

#include "base/input_error.h"

namespace nudge {

std::string_view resource(std::string_view name) {
  for (const Resource& candidate : resources()) {
    if (candidate.name == name) return candidate.content;
  }
  throw InputError(name, "this version of Nudge has no such built-in file");
}

}  // namespace nudge

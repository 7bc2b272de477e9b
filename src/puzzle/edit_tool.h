#pragma once

#include <functional>
#include <span>

#include "puzzle/setup.h"

namespace nudge {

// One thing that the shared editor can do to a level.
struct EditTool {
  enum class Use : std::uint8_t {
    OnCell,
    OnSide,
    Link,   // From one cell to a side of another.
    Press,  // It needs no place.
  };

  struct Act {
    std::size_t variant = 0;
    Point cell;
    Direction side{};  // The nearest one.
    Point from;
  };

  std::string_view group;
  std::string_view label;
  std::string_view about;
  Use use = Use::OnCell;
  std::span<const std::string_view> variants;
  // Throws InputError to refuse.
  std::function<std::shared_ptr<const Setup>(const Setup&, const Act&)> apply;
  // The right button uses the first such tool that changes anything, from the last one back.
  bool erases = false;
};

}  // namespace nudge

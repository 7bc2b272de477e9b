#pragma once

#include "puzzle/puzzle.h"

// The XML format .slc.
namespace nudge::crates {

bool looksLikeSlc(std::string_view text);
Collection readSlc(std::string_view text, std::optional<Tiling> hint);
Written writeSlc(const Collection& collection, const WriteOptions& options);

}  // namespace nudge::crates

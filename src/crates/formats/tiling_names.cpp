#include "crates/formats/tiling_names.h"

#include "base/text.h"

namespace nudge::crates {

std::string_view gameNameOf(Tiling tiling) {
  constexpr std::array<std::string_view, kTilings.size()> kNames{"Sokoban", "Hexoban", "Trioban",
                                                                 "Octoban"};
  return kNames[static_cast<std::size_t>(tiling)];
}

std::optional<Tiling> tilingOfGameName(std::string_view name) {
  for (const Tiling tiling : kTilings) {
    if (equalsIgnoringCase(name, gameNameOf(tiling))) return tiling;
  }
  return std::nullopt;
}

std::optional<Tiling> tilingOfFileName(std::string_view fileName) {
  std::string name = lowerCase(fileName);
  for (const std::string_view wrapper : {".gz", ".txt"}) {
    if (name.ends_with(wrapper)) name.resize(name.size() - wrapper.size());
  }
  if (name.ends_with(".hsb")) return Tiling::Hex;
  if (name.ends_with(".tsb")) return Tiling::Triangle;
  if (name.ends_with(".osb")) return Tiling::Octagon;
  return std::nullopt;
}

}  // namespace nudge::crates

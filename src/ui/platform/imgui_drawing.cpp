#include "ui/platform/imgui_drawing.h"

#include <SDL.h>

#include <bit>
#include <optional>
#include <span>

#include "ui/gfx/raster.h"
#include "ui/platform/imgui_versions.h"

namespace nudge::ui {
namespace {

using Vertices = std::span<const ImDrawVert>;
using Indices = std::span<const ImDrawIdx>;

constexpr std::size_t kIndicesOfTriangle = 3;
constexpr std::size_t kIndicesOfRectangle = 6;

struct Slab {
  SDL_FRect area;
  Color color;
};

// If the first two triangles make a large and plain rectangle.
std::optional<Slab> slabAt(Vertices vertices, Indices indices) {
  constexpr float kLeastPixels = 2000;
  if (indices.size() < kIndicesOfRectangle || indices[0] != indices[3] || indices[2] != indices[4])
    return std::nullopt;
  const ImDrawVert& first = vertices[indices[0]];
  const ImDrawVert& opposite = vertices[indices[2]];
  const Vec2 min = fromImGui(first.pos);
  const Vec2 max = fromImGui(opposite.pos);
  const Slab slab{{min.x, min.y, max.x - min.x, max.y - min.y}, std::bit_cast<Color>(first.col)};
  const bool isPlain = fromImGui(first.uv) == fromImGui(opposite.uv) && first.col == opposite.col;
  const bool isUpright = fromImGui(vertices[indices[1]].pos) == Vec2{max.x, min.y} &&
                         fromImGui(vertices[indices[5]].pos) == Vec2{min.x, max.y};
  if (!isPlain || !isUpright || slab.area.w * slab.area.h < kLeastPixels) return std::nullopt;
  return slab;
}

void drawTriangles(SDL_Renderer* renderer, SDL_Texture* texture, Vertices vertices,
                   Indices indices) {
  if (indices.empty()) return;
  constexpr int kStride = sizeof(ImDrawVert);
  // Other drawing may have left a colour on it.
  SDL_SetTextureColorMod(texture, 0xFF, 0xFF, 0xFF);
  SDL_SetTextureAlphaMod(texture, 0xFF);
  SDL_RenderGeometryRaw(renderer, texture, &vertices[0].pos.x, kStride,
                        reinterpret_cast<const SDL_Color*>(&vertices[0].col), kStride,
                        &vertices[0].uv.x, kStride, static_cast<int>(vertices.size()),
                        indices.data(), static_cast<int>(indices.size()), sizeof(ImDrawIdx));
}

void fillSlab(SDL_Renderer* renderer, const Slab& slab) {
  const auto& [area, color] = slab;
  if (const auto raster = Raster::of(renderer)) {
    return raster->fill({{static_cast<int>(area.x), static_cast<int>(area.y)},
                         {static_cast<int>(area.w), static_cast<int>(area.h)}},
                        color);
  }
  SDL_SetRenderDrawBlendMode(
      renderer, color.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
  SDL_RenderFillRectF(renderer, &area);
}

// The software renderer blends all geometry pixel by pixel, and filling is many times faster.
void drawShapes(SDL_Renderer* renderer, SDL_Texture* texture, Vertices vertices, Indices indices) {
  std::size_t drawn = 0;
  for (std::size_t at = 0; at < indices.size();) {
    const std::optional<Slab> slab = slabAt(vertices, indices.subspan(at));
    if (!slab) {
      at += kIndicesOfTriangle;
      continue;
    }
    drawTriangles(renderer, texture, vertices, indices.subspan(drawn, at - drawn));
    fillSlab(renderer, *slab);
    drawn = at += kIndicesOfRectangle;
  }
  drawTriangles(renderer, texture, vertices, indices.subspan(drawn));
}

}  // namespace

void drawImGui(SDL_Renderer* renderer, const ImDrawData& data) {
  for (const ImDrawList* list :
       std::span(data.CmdListsCount > 0 ? &data.CmdLists[0] : nullptr, data.CmdListsCount)) {
    const Vertices vertices(list->VtxBuffer.begin(), list->VtxBuffer.end());
    const Indices indices(list->IdxBuffer.begin(), list->IdxBuffer.end());
    for (const ImDrawCmd& command : list->CmdBuffer) {
      const ImVec4 box = command.ClipRect;
      const SDL_Rect clip{static_cast<int>(box.x), static_cast<int>(box.y),
                          static_cast<int>(box.z - box.x), static_cast<int>(box.w - box.y)};
      if (clip.w <= 0 || clip.h <= 0 || command.ElemCount == 0) continue;
      SDL_RenderSetClipRect(renderer, &clip);
      drawShapes(renderer, any_imgui::textureOf(command), vertices.subspan(command.VtxOffset),
                 indices.subspan(command.IdxOffset, command.ElemCount));
    }
  }
  SDL_RenderSetClipRect(renderer, nullptr);
}

}  // namespace nudge::ui

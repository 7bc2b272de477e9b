#include "ui/gfx/raster.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace nudge::ui {
namespace {

// Pixels are worked on four at a time, in the vectors that GCC and clang have for any processor.
constexpr int kPixelsInQuad = 4;
using Quad [[gnu::vector_size(16)]] = Argb;
// Two channels of each pixel of a quad, with room for their products.
using Channels [[gnu::vector_size(16)]] = std::uint16_t;

constexpr Argb kAlphaBits = 0xFF000000;

Argb argbOf(Color color) {
  return Argb{color.a} << 24 | Argb{color.r} << 16 | Argb{color.g} << 8 | Argb{color.b};
}

int roundedUpToQuads(int pixels) {
  return (pixels + kPixelsInQuad - 1) / kPixelsInQuad * kPixelsInQuad;
}

inline Area overlapOf(Area a, Area b) {
  const Point first{std::max(a.origin.x, b.origin.x), std::max(a.origin.y, b.origin.y)};
  return {first,
          {std::max(0, std::min(a.last().x, b.last().x) + 1 - first.x),
           std::max(0, std::min(a.last().y, b.last().y) + 1 - first.y)}};
}

Area areaOf(SDL_Rect rect) { return {{rect.x, rect.y}, {rect.w, rect.h}}; }

Quad quadOf(Argb pixel) { return Quad{pixel, pixel, pixel, pixel}; }

Quad quadAt(const Argb* pixels) {
  Quad quad;
  std::memcpy(&quad, pixels, sizeof quad);
  return quad;
}

void put(Argb* pixels, Quad quad) { std::memcpy(pixels, &quad, sizeof quad); }

bool areOpaque(const Argb* pixels) {
  constexpr std::uint64_t kTwoAlphas = std::uint64_t{kAlphaBits} << 32 | kAlphaBits;
  std::uint64_t firstPair = 0;
  std::uint64_t secondPair = 0;
  std::memcpy(&firstPair, pixels, sizeof firstPair);
  std::memcpy(&secondPair, pixels + 2, sizeof secondPair);
  return (firstPair & secondPair & kTwoAlphas) == kTwoAlphas;
}

Channels redAndBlueOf(Quad quad) { return std::bit_cast<Channels>(quad) & 0xFF; }
Channels alphaAndGreenOf(Quad quad) { return std::bit_cast<Channels>(quad) >> 8; }

// From channels that are 256 times too large.
Quad quadFromProducts(Channels redAndBlue, Channels alphaAndGreen) {
  return std::bit_cast<Quad>(redAndBlue >> 8 | (alphaAndGreen & 0xFF00));
}

Quad tinted(Quad quad, Quad tint) {
  return quadFromProducts(redAndBlueOf(quad) * (redAndBlueOf(tint) + 1),
                          alphaAndGreenOf(quad) * (alphaAndGreenOf(tint) + 1));
}

inline Quad blended(Quad top, Quad ground) {
  const Quad alpha = top >> 24;
  // Out of 256, so that an opaque pixel leaves nothing of the ground.
  const Quad share = alpha + (alpha >> 7);
  const auto ofTop = std::bit_cast<Channels>(share | share << 16);
  const Channels ofGround = 256 - ofTop;
  return kAlphaBits |
         quadFromProducts(redAndBlueOf(top) * ofTop + redAndBlueOf(ground) * ofGround + 128,
                          alphaAndGreenOf(top) * ofTop + alphaAndGreenOf(ground) * ofGround + 128);
}

void blendOne(Quad top, Argb& ground) { ground = blended(top, quadOf(ground))[0]; }

void fillRow(Argb* to, int count, Argb pixel) {
  const Quad quad = quadOf(pixel);
  int x = 0;
  if (pixel >= kAlphaBits) {
    for (; x + kPixelsInQuad <= count; x += kPixelsInQuad) put(to + x, quad);
    for (; x < count; ++x) to[x] = pixel;
  } else {
    for (; x + kPixelsInQuad <= count; x += kPixelsInQuad)
      put(to + x, blended(quad, quadAt(to + x)));
    for (; x < count; ++x) blendOne(quad, to[x]);
  }
}

void blendRow(const Argb* from, Argb* to, int count, Quad tint) {
  const bool isSolid = tint[0] >= kAlphaBits;
  int x = 0;
  for (; x + kPixelsInQuad <= count; x += kPixelsInQuad) {
    const Quad top = tinted(quadAt(from + x), tint);
    put(to + x, isSolid && areOpaque(from + x) ? top : blended(top, quadAt(to + x)));
  }
  for (; x < count; ++x) blendOne(tinted(quadOf(from[x]), tint), to[x]);
}

Quad withRedAndBlueSwapped(Quad quad) {
  return (quad & 0xFF00FF00) | (quad & 0xFF) << 16 | (quad >> 16 & 0xFF);
}

}  // namespace

// The software renderer of a window draws on that window's surface.
std::optional<Raster> Raster::of(SDL_Renderer* renderer) {
  SDL_RendererInfo info;
  SDL_Window* window = SDL_RenderGetWindow(renderer);
  if (window == nullptr || SDL_GetRendererInfo(renderer, &info) != 0 ||
      (info.flags & SDL_RENDERER_SOFTWARE) == 0 || SDL_GetRenderTarget(renderer) != nullptr)
    return std::nullopt;
  SDL_RenderFlush(renderer);
  const SDL_Surface* surface = SDL_GetWindowSurface(window);
  if (surface == nullptr || surface->format->format != SDL_PIXELFORMAT_RGB888) return std::nullopt;

  SDL_Rect limit;
  SDL_RenderGetViewport(renderer, &limit);
  if (limit.x != 0 || limit.y != 0) return std::nullopt;
  Area clip = overlapOf(pointsOf({surface->w, surface->h}), areaOf(limit));
  if (SDL_RenderIsClipEnabled(renderer) == SDL_TRUE) {
    SDL_RenderGetClipRect(renderer, &limit);
    clip = overlapOf(clip, areaOf(limit));
  }
  return Raster(static_cast<Argb*>(surface->pixels),
                surface->pitch / static_cast<int>(sizeof(Argb)), clip);
}

void Raster::fill(Area area, Color color) const {
  const Area shown = overlapOf(area, clip_);
  if (shown.empty()) return;
  const Argb pixel = argbOf(color);
  for (int y = shown.origin.y; y <= shown.last().y; ++y)
    fillRow(row(y) + shown.origin.x, shown.size.width, pixel);
}

void Raster::draw(const Bitmap& bitmap, Point corner, Color tint) const {
  const bool isCopy = bitmap.isOpaque_ && tint == kWhite;
  const Size size{isCopy ? bitmap.size_.width : bitmap.stride_, bitmap.size_.height};
  const Area shown = overlapOf(pointsOf(size), {clip_.origin - corner, clip_.size});
  if (shown.empty()) return;
  const Quad tints = quadOf(argbOf(tint));
  for (int y = shown.origin.y; y <= shown.last().y; ++y) {
    const int begin = std::max(bitmap.inked_[y].begin, shown.origin.x);
    const int count = std::min(bitmap.inked_[y].end, shown.last().x + 1) - begin;
    if (count <= 0) continue;
    const Argb* from = bitmap.row(y) + begin;
    Argb* to = row(corner.y + y) + (corner.x + begin);
    isCopy ? void(std::copy_n(from, count, to)) : blendRow(from, to, count, tints);
  }
}

void Raster::slantedLine(Vec2 from, Vec2 to, float width, Color color) const {
  const Vec2 along = normalized(to - from);
  const Vec2 across = perpendicular(along);
  const float distance = length(to - from);
  const float reach = (width + 1) / 2;
  const Rect bounds = Rect::spanning(from, to).grown(reach + 1);
  const auto pointAt = [](Vec2 v) { return Point{static_cast<int>(v.x), static_cast<int>(v.y)}; };
  const Area shown = overlapOf(Area::spanning(pointAt(bounds.min), pointAt(bounds.max)), clip_);
  const auto columnNear = [&](float x) {
    return std::clamp(static_cast<int>(x), shown.origin.x, shown.last().x);
  };
  if (shown.empty()) return;
  for (int y = shown.origin.y; y <= shown.last().y; ++y) {
    const float middle = from.x + (static_cast<float>(y) + 0.5F - from.y) * along.x / along.y;
    const float half = reach / std::abs(along.y);
    for (int x = columnNear(middle - half), last = columnNear(middle + half); x <= last; ++x) {
      const Vec2 offset = vec2(x, y) + Vec2{0.5F, 0.5F} - from;
      if (dot(offset, along) < 0 || dot(offset, along) > distance) continue;
      const float covered = std::clamp(reach - std::abs(dot(offset, across)), 0.0F, 1.0F);
      blendOne(quadOf(argbOf(color.faded(covered))), row(y)[x]);
    }
  }
}

// Transparent pixels fill each row up to whole quads, so that only a clipped row has any left over.
Bitmap::Bitmap(Size size)
    : size_(size),
      stride_(roundedUpToQuads(size.width)),
      pixels_(stride_ * size.height),
      inked_(size.height) {}

Bitmap::Bitmap(SDL_Surface& surface) : Bitmap(Size{surface.w, surface.h}) {
  // Most surfaces are in this format already, and SDL would be slow to change their byte order.
  if (SDL_ConvertPixels(size_.width, size_.height, surface.format->format, surface.pixels,
                        surface.pitch, SDL_PIXELFORMAT_ABGR8888, pixels_.data(),
                        stride_ * static_cast<int>(sizeof(Argb))) != 0)
    throwSdlError("convert a picture");
  for (std::size_t at = 0; at < pixels_.size(); at += kPixelsInQuad)
    put(&pixels_[at], withRedAndBlueSwapped(quadAt(&pixels_[at])));
  findInk();
}

Bitmap Bitmap::stretched(Size size) const {
  Bitmap result(size);
  if (SDL_SoftStretchLinear(surface().get(), nullptr, result.surface().get(), nullptr) != 0)
    throwSdlError("stretch a picture");
  result.findInk();
  return result;
}

SdlHandle<SDL_Surface> Bitmap::surface() const {
  return surfaceOver(pixels_.data(), size_, stride_, SDL_PIXELFORMAT_ARGB8888);
}

void Bitmap::findInk() {
  const auto isInked = [](Argb pixel) { return (pixel & kAlphaBits) != 0; };
  for (int y = 0; y < size_.height; ++y) {
    const Argb* pixels = row(y);
    isOpaque_ = isOpaque_ && std::all_of(pixels, pixels + size_.width,
                                         [](Argb pixel) { return pixel >= kAlphaBits; });
    int begin = 0;
    int end = size_.width;
    while (begin < end && !isInked(pixels[begin])) ++begin;
    while (begin < end && !isInked(pixels[end - 1])) --end;
    const int count = roundedUpToQuads(end - begin);
    begin = std::min(begin, stride_ - count);
    inked_[y] = {begin, begin + count};
  }
}

Bitmap::Bitmap(Size size, Color background)
    : size_(size),
      stride_(roundedUpToQuads(size.width)),
      pixels_(stride_ * size.height, argbOf(background) | kAlphaBits),
      inked_(size.height, {0, size.width}) {}

SdlHandle<SDL_Texture> Bitmap::upload(SDL_Renderer* renderer) const {
  auto texture =
      own(SDL_CreateTexture(renderer, isOpaque_ ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                            SDL_TEXTUREACCESS_STREAMING, size_.width, size_.height),
          "load a picture");
  SDL_UpdateTexture(texture.get(), nullptr, pixels_.data(),
                    stride_ * static_cast<int>(sizeof(Argb)));
  SDL_SetTextureBlendMode(texture.get(), isOpaque_ ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  return texture;
}

}  // namespace nudge::ui

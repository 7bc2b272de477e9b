#include "ui/gfx/canvas.h"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <utility>
#include <vector>

#include "base/resources.h"
#include "search/threads.h"

namespace nudge::ui {
namespace {

constexpr int kSmallestDraft = 160;
// All drafts are stretched from these two sizes, so that a zoom seldom has to rasterise anything.
constexpr int kCoarseSide = 128;
constexpr int kFineSide = 256;
// So many take 1 to 3 ms to rasterise.
constexpr int kSharpPixelsInFrame = kFineSide * kFineSide;

std::string keyOfArt(std::string_view name, int side) { return fmt::format("{} {}", name, side); }

SDL_Rect toSdl(Rect rect) {
  const Vec2 min = rounded(rect.min);
  const Vec2 size = rounded(rect.max) - min;
  return {static_cast<int>(min.x), static_cast<int>(min.y), static_cast<int>(size.x),
          static_cast<int>(size.y)};
}

SDL_BlendMode blendFor(bool isOpaque) {
  return isOpaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

void dress(SDL_Texture* texture, Color tint, SDL_BlendMode blend) {
  SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
  SDL_SetTextureAlphaMod(texture, tint.a);
  SDL_SetTextureBlendMode(texture, blend);
}

SdlHandle<SDL_Texture> rendered(SDL_Renderer* renderer, SDL_PixelFormatEnum format, Size size,
                                const std::function<void()>& render) {
  auto texture =
      own(SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_TARGET, size.width, size.height),
          "make a picture");
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
  SDL_Texture* previous = SDL_GetRenderTarget(renderer);
  SDL_SetRenderTarget(renderer, texture.get());
  render();
  SDL_SetRenderTarget(renderer, previous);
  return texture;
}

}  // namespace

SdlHandle<SDL_Surface> rasterise(std::string_view svg, Size size) {
  const auto close = [](SDL_RWops* stream) { SDL_RWclose(stream); };
  const std::unique_ptr<SDL_RWops, decltype(close)> stream(
      SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  return own(IMG_LoadSizedSVG_RW(stream.get(), size.width, size.height), "draw a picture");
}

const Picture& Canvas::art(std::string_view name, float pixels) {
  return svg(name, pixels,
             [name] { return std::string(resource(fmt::format("assets/{}.svg", name))); });
}

const Picture& Canvas::turnedArt(std::string_view name, float pixels, float degrees) {
  constexpr int kStep = 5;  // Each angle is a picture of its own.
  const auto angle = (std::lround(degrees / kStep) * kStep % 360 + 360) % 360;
  return svg(fmt::format("{} turned {}", name, angle), pixels, [name, angle] {
    std::string source(resource(fmt::format("assets/{}.svg", name)));
    source.insert(source.rfind('<'), "</g>");
    return source.insert(source.find('>') + 1,
                         fmt::format(R"svg(<g transform="rotate({} 50 50)">)svg", angle));
  });
}

const Picture& Canvas::svg(std::string_view name, float pixels, const SvgSource& source) {
  const int side = std::max(1, static_cast<int>(std::lround(pixels)));
  if (!sharpPixelsLeft_ || side < kSmallestDraft || has(keyOfArt(name, side)))
    return sharpSvg(name, side, source);
  const std::string draft = "draft of " + keyOfArt(name, side);
  // Once its size has settled, even a picture that no frame has room for gets its turn.
  const bool isDue = *sharpPixelsLeft_ > 0 && pictures_->wasLastUsedAFrameAgo(draft);
  if (isDue) sharpPixelsLeft_ = std::max(*sharpPixelsLeft_, side * side);
  if (makeRoomFor(name, side)) return sharpSvg(name, side, source);
  showsDrafts_ = true;
  return keep(draft, [&] {
    const bool isFine = side > kFineSide && makeRoomFor(name, kFineSide);
    return stretched(sharpSvg(name, isFine ? kFineSide : kCoarseSide, source), {side, side});
  });
}

bool Canvas::makeRoomFor(std::string_view name, int side) {
  const int pixels = has(keyOfArt(name, side)) ? 0 : side * side;
  if (pixels > *sharpPixelsLeft_) return false;
  *sharpPixelsLeft_ -= pixels;
  return true;
}

const Picture& Canvas::sharpSvg(std::string_view name, int side, const SvgSource& source) {
  return keep(keyOfArt(name, side), [&] { return upload(*rasterise(source(), {side, side})); });
}

Picture Canvas::stretched(const Picture& picture, Size size) const {
  const Vec2 extent = vec2(size.width, size.height);
  if (const auto& bitmap = picture.texture.bitmap())
    return {Texture(renderer_, bitmap->stretched(size)), extent};
  SDL_Texture* small = picture.texture.get();
  SDL_SetTextureScaleMode(small, SDL_ScaleModeLinear);
  dress(small, kWhite, SDL_BLENDMODE_NONE);
  auto large = rendered(renderer_, SDL_PIXELFORMAT_ARGB8888, size,
                        [&] { SDL_RenderCopy(renderer_, small, nullptr, nullptr); });
  // ImGui draws a texture in whatever mode it was left.
  for (SDL_Texture* texture : {small, large.get()}) dress(texture, kWhite, SDL_BLENDMODE_BLEND);
  return {Texture(std::move(large)), extent};
}

void Canvas::allowDrafts() { sharpPixelsLeft_ = kSharpPixelsInFrame; }

void Canvas::endFrame() {
  pictures_->endFrame();
  sharpPixelsLeft_.reset();
  showsDrafts_ = false;
}

Picture Canvas::upload(SDL_Surface& pixels) const {
  const Vec2 size = vec2(pixels.w, pixels.h);
  if (raster()) return {Texture(renderer_, Bitmap(pixels)), size};
  // In the byte order of the screen, for which SDL's software renderer has a fast blend.
  const auto surface =
      own(SDL_ConvertSurfaceFormat(&pixels, SDL_PIXELFORMAT_ARGB8888, 0), "convert a picture");
  return {Texture(own(SDL_CreateTextureFromSurface(renderer_, surface.get()), "load a picture")),
          size};
}

const Picture& Canvas::painted(const Painting& painting) {
  return keep(painting.key, [&] { return raster() ? asBitmap(painting) : asTexture(painting); });
}

void Canvas::paintAhead(std::span<const Painting> paintings) {
  constexpr std::size_t kFewestForAThread = 6;
  if (!raster()) return;
  std::vector<const Painting*> missing;
  for (const Painting& painting : paintings) {
    if (!has(painting.key)) missing.push_back(&painting);
  }
  const std::size_t threads = std::min(coreCount(), missing.size() / kFewestForAThread);
  if (threads < 2) return;
  std::atomic<std::size_t> next = 0;
  Budget endless;
  runOnThreads(threads, endless, [&](std::size_t /*number*/, Budget& /*own*/) {
    for (std::size_t index = next++; index < missing.size(); index = next++) {
      Picture picture = asBitmap(*missing[index]);
      keep(missing[index]->key, [&] { return std::move(picture); });
    }
  });
}

Canvas Canvas::canvasFor(const Painting& painting) const {
  Canvas canvas = *this;
  canvas.sharpPixelsLeft_.reset();  // A draft in a painting would stay for good.
  canvas.clip_ = Rect{{}, vec2(painting.size.width, painting.size.height)};
  return canvas;
}

Picture Canvas::asBitmap(const Painting& painting) const {
  Bitmap bitmap(painting.size, painting.background);
  Canvas canvas = canvasFor(painting);
  canvas.bitmap_ = bitmap.raster();
  painting.paint(canvas);
  return {Texture(renderer_, std::move(bitmap)), vec2(painting.size.width, painting.size.height),
          true};
}

Picture Canvas::asTexture(const Painting& painting) const {
  Canvas canvas = canvasFor(painting);
  auto texture = rendered(renderer_, SDL_PIXELFORMAT_RGB888, painting.size, [&] {
    canvas.clear(painting.background);
    painting.paint(canvas);
  });
  return {Texture(std::move(texture)), vec2(painting.size.width, painting.size.height), true};
}

std::uint64_t Canvas::uniqueKey() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

void Canvas::clear(Color color) {
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
  SDL_RenderClear(renderer_);
}

void Canvas::clip(std::optional<Rect> rect) {
  clip_ = rect;
  const SDL_Rect area = toSdl(rect.value_or(Rect{}));
  SDL_RenderSetClipRect(renderer_, rect ? &area : nullptr);
}

void Canvas::fill(Rect rect, Color color) {
  const SDL_Rect area = toSdl(rect);
  if (const auto pixels = raster())
    return pixels->fill({{area.x, area.y}, {area.w, area.h}}, color);
  SDL_SetRenderDrawBlendMode(renderer_, blendFor(color.a == 0xFF));
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
  SDL_RenderFillRect(renderer_, &area);
}

void Canvas::draw(const Picture& picture, Vec2 centre, Color tint) {
  const Vec2 corner = rounded(centre - picture.size / 2);
  const SDL_Rect area{static_cast<int>(corner.x), static_cast<int>(corner.y),
                      static_cast<int>(picture.size.x), static_cast<int>(picture.size.y)};
  const std::optional<Bitmap>& bitmap = picture.texture.bitmap();
  if (const auto pixels = raster(); pixels && bitmap)
    return pixels->draw(*bitmap, {area.x, area.y}, tint);
  dress(picture.texture.get(), tint, blendFor(picture.isOpaque && tint.a == 0xFF));
  SDL_RenderCopy(renderer_, picture.texture.get(), nullptr, &area);
}

void Canvas::draw(std::string_view name, Vec2 centre, float pixels, Color tint) {
  if (shows(centre, pixels)) draw(art(name, pixels), centre, tint);
}

void Canvas::stroke(std::span<const Vec2> points, float width, Color color) {
  // An even width centres on the pixel grid as the round joints do.
  width = 2 * std::max(1.0F, std::round(width / 2));
  const Picture& joint = art("marks/dot", width);
  for (std::size_t i = 0; i < points.size(); ++i) {
    draw(joint, rounded(points[i]), color);
    if (i > 0) line(rounded(points[i - 1]), rounded(points[i]), width, color);
  }
}

void Canvas::arrowhead(Vec2 tip, Vec2 heading, float size, float width, Color color) {
  const Vec2 back = tip - heading * size;
  const Vec2 wing = perpendicular(heading) * size;
  stroke(std::array{back + wing, tip, back - wing}, width, color);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Color color) {
  const Vec2 across = perpendicular(normalized(to - from));
  if (from.x == to.x || from.y == to.y) {
    const Vec2 half = across * (width / 2);
    return fill(Rect::spanning(from - half, to + half), color);
  }
  if (const auto pixels = raster()) return pixels->slantedLine(from, to, width, color);
  // A solid core between two strips that fade out, since SDL does not smooth edges.
  std::vector<SDL_Vertex> vertices;
  for (const float offset : {-width - 1, -width + 1, width - 1, width + 1}) {
    const SDL_Color shade{color.r, color.g, color.b, std::abs(offset) > width ? Uint8{0} : color.a};
    for (const Vec2 end : {from, to}) {
      const Vec2 at = end + across * (offset / 2);
      vertices.push_back({{at.x, at.y}, shade, {}});
    }
  }
  constexpr std::array kStrips{0, 1, 2, 1, 2, 3, 2, 3, 4, 3, 4, 5, 4, 5, 6, 5, 6, 7};
  SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
  SDL_RenderGeometry(renderer_, nullptr, vertices.data(), static_cast<int>(vertices.size()),
                     kStrips.data(), kStrips.size());
}

std::string Canvas::toPng(Size size) {
  const auto surface =
      own(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_RGB24),
          "make a picture");
  const SDL_Rect all{0, 0, size.width, size.height};
  std::string png;
  SDL_RWops stream{};
  stream.hidden.unknown.data1 = &png;
  stream.write = [](SDL_RWops* to, const void* bytes, std::size_t each, std::size_t count) {
    static_cast<std::string*>(to->hidden.unknown.data1)
        ->append(static_cast<const char*>(bytes), each * count);
    return count;
  };
  if (SDL_RenderReadPixels(renderer_, &all, SDL_PIXELFORMAT_RGB24, surface->pixels,
                           surface->pitch) != 0 ||
      IMG_SavePNG_RW(surface.get(), &stream, 0) != 0)
    throwSdlError("make a picture");
  return png;
}

}  // namespace nudge::ui

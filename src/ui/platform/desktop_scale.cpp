#include "ui/platform/desktop_scale.h"

#include <algorithm>

#include "base/text.h"
#include "ui/platform/x11_connection.h"

namespace nudge::ui {
namespace {

std::string xResource(const char* program, const char* name) {
  const X11Connection server;
  const char* value = server.isOpen() ? server.call<char*>("XGetDefault", program, name) : nullptr;
  return value != nullptr ? value : "";
}

}  // namespace

float desktopScale() {
  constexpr float kUsualDpi = 96;
  constexpr float kLargestScale = 4;
  if (!isOnX11()) return 1;
  const float dpi = parseNumber<float>(trim(xResource("Xft", "dpi"))).value_or(kUsualDpi);
  return dpi > kUsualDpi ? std::min(dpi / kUsualDpi, kLargestScale) : 1;
}

}  // namespace nudge::ui

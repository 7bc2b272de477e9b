// Before 12.3, GCC's library gives a path's text as UTF-8 but reads text into a path with mbrtowc,
// which knows no UTF-8 on Windows (GCC bug 95048). For those versions the linker is told to put
// this function in its place.
#include <algorithm>
#include <bit>
#include <cstring>
#include <cwchar>

#include "system/windows/win32.h"

// A character beyond 16 bits comes in two calls. The second takes its last byte, and `pending`
// carries the rest.
// NOLINTNEXTLINE(readability-identifier-naming): the linker chooses the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t length,
                                      std::mbstate_t* pending) {
  static_assert(sizeof(std::mbstate_t) >= sizeof(wchar_t));
  wchar_t second = 0;
  std::memcpy(&second, pending, sizeof second);
  *pending = {};
  if (second != 0) {
    *unit = second;
    return 1;
  }

  const std::size_t bytes = std::max(1, std::countl_one(static_cast<unsigned char>(*text)));
  const std::wstring units = nudge::widened({text, std::min(bytes, length)});
  *unit = units.front();
  if (*unit == L'\uFFFD' && units.size() > 1) return 1;
  if (units.size() == 1) return *unit != 0 ? std::min(bytes, length) : 0;
  std::memcpy(pending, &units.back(), sizeof second);
  return bytes - 1;
}

#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

namespace nudge {

inline std::error_code lastFailure() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

// UTF-8 as the UTF-16 that Windows works in. Bytes that stand for nothing become U+FFFD.
inline std::wstring widened(std::string_view text) {
  const auto length = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
  return wide;
}

// For the functions that fill a buffer with a path and return its length. Empty if they fail.
template <class Fill>
std::wstring pathFilledBy(Fill fill) {
  constexpr DWORD kLongestPath = 1 << 15;
  std::wstring path(kLongestPath, L'\0');
  const DWORD length = fill(path.data(), kLongestPath);
  return path.substr(0, length < kLongestPath ? length : 0);
}

}  // namespace nudge

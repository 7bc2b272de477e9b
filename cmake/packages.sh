# Sourced by ./play, ./check and ship.sh: installs the Debian packages that are missing.

PLAY_PACKAGES=(g++ cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libimgui-dev
  libstb-dev libcli11-dev libfmt-dev nlohmann-json3-dev libpugixml-dev libsqlite3-dev zlib1g-dev
  libarchive-dev libicu-dev libfontconfig-dev fonts-inter)
DEB_PACKAGES=(dpkg-dev file)
CHECK_PACKAGES=(libgtest-dev libgmock-dev libbenchmark-dev clang-format clang-tidy xvfb xauth
  xdotool xclip x11-xkb-utils cavepacker-data bsdutils fonts-wqy-microhei "${DEB_PACKAGES[@]}"
  lintian appstream xserver-xorg-core xserver-xorg-video-dummy)

# To build the libraries from their sources. libsdl2-dev brings the headers of all that SDL can load.
SOURCE_PACKAGES=(g++ cmake ninja-build make dpkg-dev tcl icu-devtools fonts-inter)
PORTABLE_PACKAGES=(pkg-config libsdl2-dev libfontconfig-dev)
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix nsis)
WINE_PACKAGES=(wine wine64 xvfb xauth unzip clang-tidy cavepacker-data fonts-wqy-microhei)

install_missing() {
  # Without apt, CMake finds out what is missing, and name_packages says what to install.
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0

  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Provides}|${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed$' ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "Using the old package lists." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

name_packages() {
  echo "Nudge needs your system's equivalents of these Debian packages: $*" >&2
  return 1
}

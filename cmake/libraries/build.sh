#!/usr/bin/env bash
# Builds Nudge's libraries from Debian's source packages, to be linked into the program. They go into
# build/libraries/SYSTEM, with their licences. One that is there already is built again only if its
# recipe has changed; delete build/libraries to get newer sources.
set -euo pipefail
system=${1:?usage: build.sh windows|portable}
here=$(dirname "$(readlink -f "$0")")
cache=$(readlink -m "$here/../../build/libraries")
sources=$cache/sources
prefix=$cache/$system
export PATH=$PATH:/usr/sbin  # Where Debian keeps ICU's tools.

# apt, with a list of sources and a state of its own, so that the system's stay as they are.
own_apt() {
  apt-get -qq -o "Dir::Etc::SourceList=$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o "Dir::State::Lists=$sources/apt/lists" -o "Dir::Cache=$sources/apt" \
    -o "APT::Sandbox::User=$(id -un)" "$@"
}

# The sources come from the same mirrors as the system's packages.
list_sources() {
  [[ -s $sources/apt/sources.list ]] && return
  mkdir -p "$sources/apt/lists/partial"
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' \
    'Created-By: Packages' | sort -u >"$sources/apt/sources.list"
  if [[ ! -s $sources/apt/sources.list ]]; then
    echo "apt knows no mirror of Debian. As root, run: apt-get update" >&2
    return 1
  fi
  own_apt update --error-on=any || { rm "$sources/apt/sources.list"; return 1; }
}

fetch() {
  local package=$1 download=$sources/download release
  [[ -d $sources/$package ]] && return
  list_sources
  rm -rf "$download" && mkdir "$download"
  if ! (cd "$download" && own_apt source --only-source --download-only "$package"); then
    # A mirror can list an update before it has the files.
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    echo "Warning: taking $package as in $release, without its latest update." >&2
    rm -f "$download"/*
    (cd "$download" && own_apt source --only-source --download-only "$package/$release")
  fi
  dpkg-source --no-check --extract "$download"/*.dsc "$download/unpacked" >/dev/null
  mv "$download/unpacked" "$sources/$package"
  rm -r "$download"
}

common=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR=lib
  "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_PREFIX_PATH=$prefix"
  -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON
  "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG" "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG")
# Toolchain.cmake has the reason for the flag.
[[ $system == windows ]] && common+=(--toolchain "$here/../windows/mingw.cmake" -DCMAKE_CXX_FLAGS=-fno-ipa-ra)

# library PACKAGE OPTION... builds a package with its own CMake files.
library() {
  local package=$1 work=$cache/$system-work log=$cache/$system-$1.log stamp=$prefix/recipes/$1
  shift
  local recipe="${common[*]} $*"
  [[ $* == "-S $here "* ]] && recipe+=$(cat "$here/CMakeLists.txt")
  [[ -f $stamp && $(<"$stamp") == "$recipe" ]] && return

  echo "Building $package" >&2
  fetch "$package"
  rm -rf "$work"
  { cmake -S "$sources/$package" -B "$work" "${common[@]}" "$@" &&
    cmake --build "$work" --target install; } &>"$log" || { tail -n 30 "$log" >&2; return 1; }
  rm -r "$work" "$log"
  install -D -m 644 "$sources/$package/debian/copyright" "$prefix/licences/$package.txt"
  mkdir -p "$prefix/recipes" && echo "$recipe" >"$stamp"
}

# The same with ours.
plain_library() { library "$1" -S "$here" "-DLIBRARY=$1" "-DSOURCE=$sources/$1"; }

# On Linux, SDL loads X11, Wayland and the sound libraries once it runs, if they are there.
library libsdl2 -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST=OFF -DSDL_SNDIO=OFF -DSDL_LIBSAMPLERATE=OFF
library libsdl2-image -DSDL2IMAGE_SAMPLES=OFF -DSDL2IMAGE_BACKEND_STB=ON
library cli11 -DCLI11_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
library fmtlib -DFMT_{DOC,TEST}=OFF
library nlohmann-json3 -DJSON_BuildTests=OFF
library pugixml
library xz-utils -DCREATE_{XZ,LZMA}_SYMLINKS=OFF
plain_library bzip2
plain_library zlib
# libarchive decodes names with the C library's iconv, and on Windows with the system's code pages.
[[ $system == windows ]] && iconv=OFF || iconv=ON
library libarchive "-DENABLE_ICONV=$iconv" -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,LIBB2,LIBXML2,LZ4,NETTLE,OPENSSL}=OFF \
  -DENABLE_{PCREPOSIX,TAR,TEST,WERROR,XATTR,ZSTD}=OFF
plain_library imgui
plain_library sqlite3
plain_library icu

# What the program takes in from Debian's binary packages: the font, the compiler's own libraries,
# and on Linux the static fontconfig.
if [[ $system == windows ]]; then
  prebuilt=(fonts-inter gcc-mingw-w64-base mingw-w64-common)
  library googletest
  rm -f "$prefix/licences/googletest.txt"  # Only the tests have it.
else
  prebuilt=(fonts-inter libstdc++6 libfontconfig1 libfreetype6 libexpat1 libpng16-16 libbrotli1)
fi
for package in "${prebuilt[@]}"; do
  cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done
# Those files refer to these for the full texts.
for name in Apache-2.0 GPL-3; do cp "/usr/share/common-licenses/$name" "$prefix/licences/$name.txt"; done

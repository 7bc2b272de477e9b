if(NUDGE_STATIC)
  # Its build makes a shared library too, which would be found first.
  find_library(LibArchive_LIBRARY NAMES libarchive_static.a libarchive.a REQUIRED)
endif()

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc data)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 2.0.22 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()

# The CMake files of SDL2_image 2.6 ask for libraries that it may have been built without.
find_path(NUDGE_SDL_IMAGE_HEADERS SDL_image.h PATH_SUFFIXES SDL2 REQUIRED)
find_library(NUDGE_SDL_IMAGE_LIBRARY SDL2_image REQUIRED)
add_library(SDL INTERFACE IMPORTED)
target_include_directories(SDL INTERFACE ${NUDGE_SDL_IMAGE_HEADERS})
target_link_libraries(SDL INTERFACE ${NUDGE_SDL_IMAGE_LIBRARY})
# Nudge has a plain main(), which SDL would otherwise rename on Windows.
target_compile_definitions(SDL INTERFACE SDL_MAIN_HANDLED)
if(NUDGE_STATIC)
  include(${CMAKE_CURRENT_LIST_DIR}/StaticLinking.cmake)
else()
  target_link_libraries(SDL INTERFACE SDL2::SDL2)
  if(NOT WIN32)
    find_package(Fontconfig REQUIRED)
  endif()
endif()

# Debian describes Dear ImGui to pkg-config; others, such as conda-forge, do not.
set(NUDGE_IMGUI_PREFIX "" CACHE PATH "Where to find a Dear ImGui other than the system's")
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT NUDGE_IMGUI_PREFIX AND NOT NUDGE_STATIC)
  pkg_check_modules(IMGUI QUIET IMPORTED_TARGET imgui)
endif()
add_library(DearImGui INTERFACE IMPORTED)
if(TARGET PkgConfig::IMGUI)
  target_link_libraries(DearImGui INTERFACE PkgConfig::IMGUI)
else()
  find_path(NUDGE_IMGUI_HEADERS imgui.h HINTS ${NUDGE_IMGUI_PREFIX}/include PATH_SUFFIXES imgui REQUIRED)
  find_library(NUDGE_IMGUI_LIBRARY imgui HINTS ${NUDGE_IMGUI_PREFIX}/lib REQUIRED)
  target_include_directories(DearImGui INTERFACE ${NUDGE_IMGUI_HEADERS})
  target_link_libraries(DearImGui INTERFACE ${NUDGE_IMGUI_LIBRARY})
endif()

# A font is the same for every system, so that of the machine at hand will do for any.
list(TRANSFORM CMAKE_SYSTEM_PREFIX_PATH APPEND /share/fonts OUTPUT_VARIABLE font_folders)
find_path(NUDGE_FONT_DIR Inter-Regular.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS ${font_folders} $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
          DOC "The folder that holds the Inter typeface")

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Fontconfig REQUIRED)
find_package(Iconv REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(X11)
find_package(ZLIB REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_image>=2.6)

# Debian describes Dear ImGui to pkg-config; others, such as conda-forge, do not.
set(NUDGE_IMGUI_PREFIX "" CACHE PATH "Where to find a Dear ImGui other than the system's")
if(NOT NUDGE_IMGUI_PREFIX)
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

find_path(NUDGE_FONT_DIR Inter-Regular.otf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
          DOC "The folder that holds the Inter typeface")

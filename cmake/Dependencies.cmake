find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.22 SDL2_image>=2.6)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)

find_path(NUDGE_FONT_DIR Inter-Regular.otf REQUIRED
          PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
          PATH_SUFFIXES opentype/inter inter rsms-inter-fonts OTF
          DOC "The folder that holds the Inter typeface")

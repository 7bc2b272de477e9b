nudge_layer(base USES Iconv::Iconv ICU::uc ICU::i18n LibArchive::LibArchive ZLIB::ZLIB
                      nlohmann_json::nlohmann_json pugixml::pugixml)
nudge_layer(grid ABOVE base)
nudge_layer(search ABOVE grid USES Threads::Threads)
nudge_layer(play ABOVE search PRECOMPILE <filesystem> <future> <search/task.h>)
nudge_layer(crates ABOVE play USES nlohmann_json::nlohmann_json pugixml::pugixml
            PRECOMPILE <play/planner.h> <play/puzzle.h>)
nudge_layer(ice ABOVE play PRECOMPILED_LIKE crates)
nudge_layer(rails ABOVE play USES nlohmann_json::nlohmann_json PRECOMPILED_LIKE crates)
nudge_layer(library ABOVE crates ice rails USES SQLite::SQLite3 nlohmann_json::nlohmann_json
            PRECOMPILE <play/puzzle.h> <play/session.h>)
nudge_layer(ui ABOVE library USES PkgConfig::SDL DearImGui Fontconfig::Fontconfig
                                  nlohmann_json::nlohmann_json
            PRECOMPILE <SDL.h> <imgui.h> <library/workspace.h>)
nudge_layer(cli ABOVE ui USES CLI11::CLI11 nlohmann_json::nlohmann_json PRECOMPILED_LIKE library)

foreach(puzzle crates ice rails)
  target_compile_options(nudge_${puzzle} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
target_compile_definitions(nudge_ui PRIVATE NUDGE_FONT_DIR="${NUDGE_FONT_DIR}")
if(TARGET X11::X11)
  target_link_libraries(nudge_ui PRIVATE X11::X11)
  set_source_files_properties(ui/platform/desktop_scale.cpp PROPERTIES COMPILE_DEFINITIONS NUDGE_X11
                              SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
endif()
target_compile_definitions(nudge_cli PRIVATE NUDGE_VERSION="${PROJECT_VERSION}")
# The parser of arguments runs once, and is the slowest file of all to optimise.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
                            SKIP_UNITY_BUILD_INCLUSION ON)

# The art and the levels are compiled in, so that the program runs from anywhere on its own.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/levels/*)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(
  OUTPUT resource_table.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}"
          -DOUTPUT=resource_table.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding art and levels"
  VERBATIM)
add_library(nudge_resources STATIC resource_table.cpp)
target_include_directories(nudge_resources PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nudge_base PRIVATE nudge_resources)

add_executable(nudge main.cpp)
target_link_libraries(nudge PRIVATE nudge_cli)

if(WIN32)
  nudge_layer(system USES ICU::uc dwrite)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    # See system/windows/utf8_paths.cpp.
    target_link_options(nudge_system INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
  endif()
else()
  nudge_layer(system USES Fontconfig::Fontconfig Iconv::Iconv)
endif()
nudge_layer(base ABOVE system USES ICU::i18n ICU::uc LibArchive::LibArchive ZLIB::ZLIB
                                   nlohmann_json::nlohmann_json pugixml::pugixml)
nudge_layer(grid ABOVE base)
nudge_layer(search ABOVE grid USES Threads::Threads)
nudge_layer(puzzle ABOVE search)
nudge_layer(crates ABOVE puzzle USES nlohmann_json::nlohmann_json pugixml::pugixml
            PRECOMPILE <puzzle/planner.h> <puzzle/puzzle.h>)
nudge_layer(ice ABOVE puzzle PRECOMPILED_LIKE crates)
nudge_layer(rails ABOVE puzzle USES nlohmann_json::nlohmann_json PRECOMPILED_LIKE crates)
nudge_layer(play ABOVE puzzle PRECOMPILE <future> <puzzle/planner.h> <puzzle/puzzle.h>)
nudge_layer(files ABOVE crates ice rails PRECOMPILED_LIKE play)
nudge_layer(record ABOVE files play USES SQLite::SQLite3 nlohmann_json::nlohmann_json PRECOMPILED_LIKE play)
nudge_layer(library ABOVE record PRECOMPILED_LIKE play)
nudge_layer(workspace ABOVE library PRECOMPILED_LIKE play)
nudge_layer(ui ABOVE workspace USES SDL DearImGui nlohmann_json::nlohmann_json
            PRECOMPILE <SDL.h> <imgui.h> <play/coach/coach.h> <puzzle/puzzle.h>)
nudge_layer(cli ABOVE ui USES CLI11::CLI11 nlohmann_json::nlohmann_json PRECOMPILED_LIKE play)

foreach(puzzle crates ice rails)
  target_compile_options(nudge_${puzzle} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()
target_compile_definitions(nudge_cli PRIVATE NUDGE_VERSION="${PROJECT_VERSION}")
# The parser of arguments runs once, and is the slowest file of all to optimise.
set_source_files_properties(cli/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
                            SKIP_UNITY_BUILD_INCLUSION ON)

# The art, the levels and the font are compiled in, so that the program runs from anywhere on its own.
file(GLOB_RECURSE own_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.svg
     ${PROJECT_SOURCE_DIR}/levels/*)
set(fonts Inter-Medium.otf Inter-Regular.otf Inter-SemiBold.otf)
set(embedded "")
foreach(path ${own_files})
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${path})
  string(APPEND embedded "${name}=${path}\n")
endforeach()
foreach(name ${fonts})
  string(APPEND embedded "${name}=${NUDGE_FONT_DIR}/${name}\n")
endforeach()
file(CONFIGURE OUTPUT embedded.txt CONTENT "${embedded}")
add_custom_command(
  OUTPUT resource_table.cpp
  COMMAND ${CMAKE_COMMAND} -DLIST=embedded.txt -DOUTPUT=resource_table.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  DEPENDS ${own_files} ${CMAKE_CURRENT_BINARY_DIR}/embedded.txt ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
  COMMENT "Embedding art, levels and the font"
  VERBATIM)
add_library(nudge_resources STATIC resource_table.cpp)
target_compile_options(nudge_resources PRIVATE -Wno-overlength-strings)  # Each file is one literal.
target_include_directories(nudge_resources PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(nudge_base PRIVATE nudge_resources)

add_executable(nudge WIN32 main.cpp)
target_link_libraries(nudge PRIVATE nudge_cli)

if(WIN32)
  # Every program that links Nudge's code needs its manifest.
  enable_language(RC)
  set(windows_assets ${PROJECT_SOURCE_DIR}/assets/windows)
  configure_file(${windows_assets}/nudge.rc.in nudge.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/nudge.rc PROPERTIES OBJECT_DEPENDS
                              "${windows_assets}/nudge.manifest;${windows_assets}/nudge.ico")
  add_library(nudge_manifest OBJECT ${CMAKE_CURRENT_BINARY_DIR}/nudge.rc)
  target_link_libraries(nudge_cli INTERFACE $<TARGET_OBJECTS:nudge_manifest>)

  add_executable(nudge_launcher windows/launcher.cpp)
  set_target_properties(nudge_launcher PROPERTIES OUTPUT_NAME nudge SUFFIX .com)
  target_link_libraries(nudge_launcher PRIVATE nudge_system nudge_manifest)
  add_dependencies(nudge nudge_launcher)
endif()

# Builds one LIBRARY from the folder SOURCE. These are the ones whose own build is missing, or cannot
# build for another system in one pass.
cmake_minimum_required(VERSION 3.25)
project(library LANGUAGES C CXX)

function(static_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;HEADERS" ${ARGN})
  file(GLOB sources ${ARG_SOURCES})
  file(GLOB headers ${ARG_HEADERS})
  add_library(${name} STATIC ${sources})
  install(TARGETS ${name} ARCHIVE DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
endfunction()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(LIBRARY STREQUAL "zlib")
  static_library(z SOURCES ${SOURCE}/*.c HEADERS ${SOURCE}/zlib.h ${SOURCE}/zconf.h)
  target_compile_definitions(z PRIVATE HAVE_UNISTD_H)

elseif(LIBRARY STREQUAL "bzip2")
  set(parts blocksort bzlib compress crctable decompress huffman randtable)
  list(TRANSFORM parts REPLACE ".+" "${SOURCE}/\\0.c")
  static_library(bz2 SOURCES ${parts} HEADERS ${SOURCE}/bzlib.h)

elseif(LIBRARY STREQUAL "imgui")
  static_library(imgui SOURCES ${SOURCE}/imgui*.cpp ${SOURCE}/misc/cpp/*.cpp
                 HEADERS ${SOURCE}/im*.h ${SOURCE}/misc/cpp/*.h)
  target_include_directories(imgui PRIVATE ${SOURCE})

elseif(LIBRARY STREQUAL "sqlite3")
  # Its one source file is put together by tools that run on the machine at hand.
  run(${CMAKE_COMMAND} -E env --unset=CC --unset=CXX ${SOURCE}/configure --disable-tcl)
  run(make sqlite3.c)
  static_library(sqlite3 SOURCES ${PROJECT_BINARY_DIR}/sqlite3.c HEADERS ${PROJECT_BINARY_DIR}/sqlite3.h)
  target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION HAVE_USLEEP)

elseif(LIBRARY STREQUAL "icu")
  set(icu ${SOURCE}/source)
  include_directories(${icu}/common)
  add_compile_definitions(U_STATIC_IMPLEMENTATION U_ENABLE_DYLOAD=0)
  install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode DESTINATION include)
  static_library(icuuc SOURCES ${icu}/common/*.cpp)
  target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
  # Of its second library Nudge only uses the detector of encodings.
  set(parts cs* inputext ucln_in ucsdet)
  list(TRANSFORM parts REPLACE ".+" "${icu}/i18n/\\0.cpp")
  static_library(icui18n SOURCES ${parts})
  target_compile_definitions(icui18n PRIVATE U_I18N_IMPLEMENTATION)

  # Of its 30 MB of data Nudge only uses the tables of encodings.
  file(GLOB all_data ${icu}/data/in/icudt*l.dat)
  cmake_path(GET all_data STEM data)
  run(icupkg --list --outlist unused.txt ${all_data})
  file(STRINGS ${PROJECT_BINARY_DIR}/unused.txt unused)
  list(FILTER unused EXCLUDE REGEX "\\.cnv$|^cnvalias")
  list(JOIN unused "\n" unused)
  file(WRITE ${PROJECT_BINARY_DIR}/unused.txt "${unused}\n")
  run(icupkg --remove unused.txt ${all_data} ${data}.dat)
  # The symbol is named after the file, and ICU looks for it without the letter for the byte order.
  string(REGEX REPLACE "l$" "" symbol ${data})
  file(RENAME ${PROJECT_BINARY_DIR}/${data}.dat ${PROJECT_BINARY_DIR}/${symbol}.dat)
  run(genccode ${symbol}.dat)
  static_library(icudata SOURCES ${PROJECT_BINARY_DIR}/${symbol}_dat.c)
endif()

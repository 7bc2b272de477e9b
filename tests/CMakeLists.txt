find_package(GTest REQUIRED)
include(GoogleTest)

# Most of a test file's compile time goes into GoogleTest's templates, so tests are always batched.
set(CMAKE_UNITY_BUILD ON)
add_compile_options(${NUDGE_BATCH_OPTIONS})

# What tests, benchmarks and fuzzers share.
file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
nudge_drop_other_systems(support_sources)
add_library(nudge_test_support STATIC ${support_sources})
nudge_batch(nudge_test_support)
target_include_directories(nudge_test_support PUBLIC .)
target_link_libraries(nudge_test_support PUBLIC nudge_cli fmt::fmt nlohmann_json::nlohmann_json SDL
                                         PRIVATE LibArchive::LibArchive)
target_compile_definitions(nudge_test_support PRIVATE NUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                      NUDGE_PROGRAM="$<TARGET_FILE:nudge>")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
nudge_drop_other_systems(test_sources)
add_executable(nudge_tests ${test_sources})
target_link_libraries(nudge_tests PRIVATE nudge_test_support GTest::gmock_main)
target_precompile_headers(nudge_tests PRIVATE <gmock/gmock.h> <fmt/core.h> <nlohmann/json.hpp>)
# The code under test stays optimised; the tests themselves compile twice as fast without.
target_compile_options(nudge_tests PRIVATE -O0)
add_dependencies(nudge_tests nudge)
nudge_batch(nudge_tests)
gtest_discover_tests(nudge_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

if(CMAKE_CROSSCOMPILING_EMULATOR STREQUAL "wine")
  add_test(NAME Installer.InstallsPlaysAndLeavesTheProgress
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/installer.sh ${PROJECT_BINARY_DIR}/../packages ${PROJECT_VERSION})
endif()

# The rest needs an X server, Debian's packaging tools, and the benchmark library.
if(NOT LINUX)
  return()
endif()

add_test(NAME Window.TakesRealClicksAndKeysUnderX
         COMMAND xvfb-run -a -s "-screen 0 1280x800x24 -fbdir ." bash
                 ${CMAKE_CURRENT_SOURCE_DIR}/ui/real_input.sh $<TARGET_FILE:nudge>)
# A package can only depend on the system's libraries.
if(NOT NUDGE_IMGUI_PREFIX)
  add_test(NAME Package.PlaysOnItsOwn
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/package.sh ${PROJECT_BINARY_DIR})
endif()

find_package(benchmark REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(nudge_bench ${bench_sources})
target_link_libraries(nudge_bench PRIVATE nudge_test_support benchmark::benchmark)
nudge_batch(nudge_bench)

add_library(nudge_fuzz_entry OBJECT fuzz/fuzz_entry.cpp)
target_link_libraries(nudge_fuzz_entry PUBLIC nudge_test_support)
if(NUDGE_FUZZ)
  add_executable(nudge_fuzz)
  target_link_libraries(nudge_fuzz PRIVATE nudge_fuzz_entry -fsanitize=fuzzer)
endif()

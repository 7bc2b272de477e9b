# A layer is a folder of src/ and a static library. It sees the headers of the layers that it
# links and no others, so an include that points upward does not compile. PRECOMPILE names
# the headers from below that most of its files include. A layer that is PRECOMPILED_LIKE another
# uses that one's, and has to have the same compiler options.
function(nudge_layer name)
  cmake_parse_arguments(LAYER "" "PRECOMPILED_LIKE" "ABOVE;USES;PRECOMPILE" ${ARGN})
  set(target nudge_${name})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(view ${PROJECT_BINARY_DIR}/layers/${name}/src)
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${folder} ${view}/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${target} STATIC ${sources})
  nudge_batch(${target})
  target_include_directories(${target} PUBLIC ${view})
  list(TRANSFORM LAYER_ABOVE PREPEND nudge_)
  target_link_libraries(${target} PUBLIC ${LAYER_ABOVE} PRIVATE fmt::fmt ${LAYER_USES})
  if(LAYER_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <deque> <functional> <map>
                              <memory> <queue> <string> <vector> <fmt/core.h> ${LAYER_PRECOMPILE})
  elseif(LAYER_PRECOMPILED_LIKE)
    target_precompile_headers(${target} REUSE_FROM nudge_${LAYER_PRECOMPILED_LIKE})
  endif()
endfunction()

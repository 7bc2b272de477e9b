# Code for one kind of system is in a folder named posix or windows.
function(nudge_drop_other_systems list)
  if(WIN32)
    list(FILTER ${list} EXCLUDE REGEX "/posix/[^/]*$")
  else()
    list(FILTER ${list} EXCLUDE REGEX "/windows/[^/]*$")
  endif()
  return(PROPAGATE ${list})
endfunction()

# A layer is a folder of src/ and a static library. It sees the headers of the layers that it
# links and no others, so an include that points upward does not compile. PRECOMPILE names
# the headers from below that most of its files include. A layer that is PRECOMPILED_LIKE another
# uses that one's, and has to have the same compiler options.
function(nudge_layer name)
  cmake_parse_arguments(LAYER "" "PRECOMPILED_LIKE" "ABOVE;USES;PRECOMPILE" ${ARGN})
  set(target nudge_${name})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  nudge_drop_other_systems(sources)

  # With src/ on the include path, every layer would be in sight. So each has a folder of its own
  # for that path, with a one-line stand-in for each of its headers.
  set(view ${PROJECT_BINARY_DIR}/headers/${name})
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.h)
  foreach(header ${headers})
    file(CONFIGURE OUTPUT ${view}/${name}/${header} CONTENT "#include \"${folder}/${header}\"\n")
  endforeach()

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

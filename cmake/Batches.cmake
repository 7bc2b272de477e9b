# Most of the time that a file takes to compile goes into the headers and templates that its
# neighbours use too. A unity build compiles a batch of files as one, and pays for those once.

set(NUDGE_BATCH_SIZE 0 CACHE STRING "The most files in one batch of a unity build; 0 for no limit")
option(NUDGE_UNBATCH_EDITED "Compile a file on its own once it has been edited" OFF)

set(first_configured ${PROJECT_BINARY_DIR}/first-configured)
if(NOT EXISTS ${first_configured})
  file(TOUCH ${first_configured})
endif()

# In a batch, one file's private names would seem to be shadowed by the next file's.
set(NUDGE_BATCH_OPTIONS -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
if(CMAKE_UNITY_BUILD)
  add_compile_options(${NUDGE_BATCH_OPTIONS})
endif()

function(nudge_batch target)
  if(NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    # The puzzles use the same names for their parts, so they never share a batch.
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    set(batch rest)
    if(path MATCHES "/(ice|rail)(s?/|_)")
      set(batch ${CMAKE_MATCH_1})
    endif()
    if(NUDGE_BATCH_SIZE GREATER 0)
      list(LENGTH files_of_${batch} place)
      list(APPEND files_of_${batch} ${source})
      math(EXPR number "${place} / ${NUDGE_BATCH_SIZE}")
      string(APPEND batch ${number})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})

    # Editing a batched file makes CMake run again, which then takes it out of its batch. From
    # there on, an edit costs the time for that one file.
    if(NUDGE_UNBATCH_EDITED AND ${first_configured} IS_NEWER_THAN ${source})
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    elseif(NUDGE_UNBATCH_EDITED)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endfunction()

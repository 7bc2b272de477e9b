set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# -O2 compiles markedly faster than -O3; the layers with hot loops ask for -O3 themselves.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports these inside std::string and std::optional (GCC bugs 105651 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC does not align the stack for AVX on Windows (GCC bug 54412), so its moves must not need that.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move,-mbig-obj>)
  # It also trusts an inline function to spare the registers that its own copy spares, though the
  # linker may pick the copy from another file.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)
  # GCC 12 puts an inline constant of deduced type among the variables in some files and among the
  # constants in others, and this linker then takes its copies for rivals.
  add_link_options(LINKER:--allow-multiple-definition)
  # As much stack for each thread as on Linux.
  add_link_options(LINKER:--stack,0x800000)
endif()

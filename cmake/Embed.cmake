# Run as a script: writes OUTPUT, a C++ table of the files that are compiled in. LIST is a file with a
# line for each: its name in the program, "=", and its path.
file(STRINGS ${LIST} lines ENCODING UTF-8)
set(rows "")
foreach(line IN LISTS lines)
  string(REGEX MATCH "^([^=]*)=(.*)" line "${line}")
  set(name ${CMAKE_MATCH_1})
  file(READ ${CMAKE_MATCH_2} hex HEX)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"base/resources.h\"

std::span<const nudge::Resource> nudge::resources() {
  static constexpr Resource kTable[] = {
${rows}  };
  return kTable;
}
")

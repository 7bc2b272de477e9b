# Run as a script: writes OUTPUT, a C++ table of FILES, which are named relative to ROOT.
set(rows "")
foreach(name IN LISTS FILES)
  file(READ ${ROOT}/${name} hex HEX)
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

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace nudge {

// The file's text, unpacked if it is gzip and decoded by decodeText. Throws InputError.
std::string readTextFile(const std::filesystem::path& path);

// Replaces the file whole or not at all, packing it if its name ends in ".gz". Throws InputError.
void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

// The ending in lower case, looking past ".gz": ".xsb" for "Set.XSB.gz".
std::string endingOf(const std::filesystem::path& path);

// With another ending in place of its own and any ".gz".
std::filesystem::path withEnding(std::filesystem::path path, std::string_view ending);

// The file's name as valid text, without its ending or ".gz".
std::string stemOf(const std::filesystem::path& path);

}  // namespace nudge

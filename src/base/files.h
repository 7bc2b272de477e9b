#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace nudge {

enum class Packing : bool { Plain, Gzip };

struct FileContents {
  std::string bytes;  // Unpacked.
  Packing packing = Packing::Plain;
};

// Reading a file throws InputError.
FileContents readFile(const std::filesystem::path& path);
std::optional<FileContents> readFileIfThere(const std::filesystem::path& path);
// The file's text, as EncodedText reads it.
std::string readTextFile(const std::filesystem::path& path, const std::string& encoding = {});

// The first bytes as they are on the disk. There are fewer if it is shorter, or no ordinary file.
std::string startOfFile(const std::filesystem::path& path, std::size_t length);

// What is at a path. Unlike those of std::filesystem, these say no if they cannot find out.
bool pathExists(const std::filesystem::path& path);
bool isDirectory(const std::filesystem::path& path);
bool isRegularFile(const std::filesystem::path& path);

// Whether both names lead to one file that exists, by whatever links.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

// What the file's name promises.
Packing packingOf(const std::filesystem::path& path);

// The ending in lower case, looking past ".gz": ".xsb" for "Set.XSB.gz".
std::string endingOf(const std::filesystem::path& path);

// The original collections number their files instead of giving them an ending: "screen.12".
bool endsInNumber(const std::filesystem::path& path);

// With another ending in place of its own and any ".gz".
std::filesystem::path withEnding(std::filesystem::path path, std::string_view ending);

// A name like this one that a file can have on any system.
std::string portableName(std::string_view name);

// The file's name as valid text, without ".gz" or an ending that is not a number.
std::string stemOf(const std::filesystem::path& path);

}  // namespace nudge

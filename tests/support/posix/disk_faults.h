#pragma once

#include <cstdint>
#include <filesystem>

namespace nudge::test {

// While one exists, it counts each read, write, sync and rename in a folder, whichever thread or
// library makes it, and has the one with a given number fail.
class DiskFaults {
 public:
  enum class Lasting : std::uint8_t {
    Once,
    ForWrites,  // As on a full disk.
    ForAll      // As if the disk were pulled out, or the program killed.
  };

  DiskFaults(const std::filesystem::path& folder, std::size_t number, Lasting lasting);
  ~DiskFaults();
  DiskFaults(const DiskFaults&) = delete;
  DiskFaults& operator=(const DiskFaults&) = delete;

  // Whether the count has come to that number.
  static bool haveBegun();
};

}  // namespace nudge::test

#include <benchmark/benchmark.h>

#include "base/memory.h"

int main(int argc, char** argv) {
  nudge::keepFreedMemory();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}

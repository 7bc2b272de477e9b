#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json_output.h"
#include "library/campaign/chapters.h"

namespace nudge::cli {

Exit campaign(const Invocation& call) {
  for (const Chapter& chapter : chapters()) {
    if (!call.json)
      call.out << fmt::format("{} ({}, {})\n", chapter.title(), chapter.puzzle(), chapter.file());
    std::size_t number = 0;
    for (const LevelRecord& level : chapter.collection->levels) {
      ++number;
      if (call.json) {
        printJson(call.out, {{"chapter", chapter.title()},
                             {"file", chapter.file()},
                             {"level", number},
                             {"puzzle", chapter.puzzle()},
                             {"lesson", isLesson(level)},
                             {"teaches", taughtBy(level)},
                             {"title", level.title}});
      } else {
        call.out << fmt::format("{:5}  {}{}\n", number, level.title,
                                isLesson(level) ? " (lesson)" : "");
      }
    }
  }
  return Exit::Yes;
}

}  // namespace nudge::cli

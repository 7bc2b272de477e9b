#include "cli/json_output.h"
#include "cli/user_data.h"
#include "ui/words/reports.h"

namespace nudge::cli {

Exit importSolutions(const Invocation& call, const std::vector<std::string>& paths) {
  OpenStore store(call);
  Budget unlimited;
  ImportReport all;
  bool readAny = false;
  const bool allWell = forEachPath(call, paths, [&](const std::string& path) {
    const ImportReport report = importPath(path, call.readAs, store.get(), {unlimited});
    all.count += report.count;
    readAny = true;
    std::vector<std::string> problems = report.problems;
    for (const FailedGame& failure : report.count.failures)
      problems.push_back("Left out " + ui::wordsFor(failure));
    return problems;
  });
  if (readAny && call.json)
    printJson(call.out, {{"levels", all.count.levels},
                         {"solutions", all.count.solutions},
                         {"lines", all.count.lines}});
  if (readAny && !call.json) call.out << ui::wordsFor(all) << '\n';
  return allWell ? Exit::Yes : Exit::BadInput;
}

}  // namespace nudge::cli

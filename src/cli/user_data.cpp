#include "cli/user_data.h"

#include <ostream>
#include <thread>

#include "base/unicode.h"

namespace nudge::cli {

std::unique_ptr<Store> openStore(const Invocation& call) {
  constexpr auto kPatience = std::chrono::seconds(10);
  auto store = std::make_unique<Store>(call.dataFolder);
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (store->locked() && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  if (const auto news = store->takeNews()) call.errors << printable(*news) << '\n';
  store->requireSaved();
  return store;
}

bool forEachPath(const Invocation& call, const std::vector<std::string>& paths,
                 const std::function<std::vector<std::string>(const std::string&)>& work) {
  bool allWell = true;
  for (const std::string& path : paths) {
    try {
      for (const std::string& problem : work(path)) call.errors << printable(problem) << '\n';
    } catch (const InputError& error) {
      call.errors << printable(error.what()) << '\n';
      allWell = false;
    }
  }
  return allWell;
}

}  // namespace nudge::cli

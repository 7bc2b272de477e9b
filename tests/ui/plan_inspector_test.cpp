#include "ui/debugger/plan_inspector.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "support/open_window.h"

namespace nudge::test {
namespace {

constexpr std::string_view kParkedInTheRoad =
    "###########|#----#----#|#-$--*----#|#@---#--.-#|#--###----#|##-#---####|-#---###---|-#####----"
    "-";

TEST(PlanInspector, NamesTheRequestWhicheverCratesMove) {
  OpenWindow window(replaceAll(kParkedInTheRoad, "|", "\n"));
  window.workspace().settings().set(&Settings::assistance, {{"crates", Assistance::ClearTheWay}});
  window.run("click 2,2;click 8,3;wait");
  const ui::PlanInspector inspector(window.inPlay());
  EXPECT_EQ(inspector.heading(), "Push 2,2 to 8,3");
  EXPECT_THAT(inspector.summary(), testing::EndsWith("pushes, proved shortest"));

  window.workspace().current().goToLevel(0);
  const ui::PlanInspector later(window.inPlay());
  EXPECT_EQ(later.heading(), "From 2,2 to 8,3");
}

}  // namespace
}  // namespace nudge::test

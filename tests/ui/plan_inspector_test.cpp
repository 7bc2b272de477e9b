#include "ui/debugger/plan_inspector.h"

#include <gmock/gmock.h>

#include "play/history/history_record.h"
#include "support/boards.h"

namespace nudge::test {
namespace {

constexpr std::string_view kParkedInTheRoad =
    "###########|#----#----#|#-$--*----#|#@---#--.-#|#--###----#|##-#---####|-#---###---|-#####----"
    "-";

TEST(PlanInspector, NamesTheRequestWhicheverCratesMove) {
  Session session{Timeline(gameFrom(kParkedInTheRoad))};
  session.setOptions({.assistance = Assistance::ClearTheWay, .timeLimit = std::chrono::hours(1)});
  for (const Point p : {Point{2, 2}, Point{8, 3}})
    session.submit(intent::Tap{session.timeline().game().grid().cellAt(p)});
  while (session.planning()) session.update(0, 1);
  ui::PlanInspector inspector(session);
  inspector.refresh();
  EXPECT_EQ(inspector.heading(), "Push 2,2 to 8,3");
  EXPECT_THAT(inspector.summary(), testing::EndsWith("pushes, proved shortest"));

  Session relaunched(restoreTimeline(gameFrom(kParkedInTheRoad), recordOf(session.timeline())));
  ui::PlanInspector later(relaunched);
  later.refresh();
  EXPECT_EQ(later.heading(), "From 2,2 to 8,3");
}

}  // namespace
}  // namespace nudge::test

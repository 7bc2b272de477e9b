#include "ui/debugger/search_tree.h"

#include <gmock/gmock.h>

#include "support/boards.h"

namespace nudge::test {
namespace {

TEST(SearchTree, ShowsAnyOfManyNodesAtAShallowDepth) {
  Random random(9);
  const auto trace = std::make_shared<Trace>();
  Trace::NodeId last = trace->add({});
  for (int i = 1; i < 100'000; ++i)
    last =
        trace->add({.parent = static_cast<Trace::NodeId>(std::max(0, i - 1 - below(random, 40)))});
  trace->win(last);

  ui::SearchTree tree(trace);
  EXPECT_EQ(tree.rows()[tree.reveal(last)].depth, 0);
  for (int i = 0; i < 50; ++i) {
    const auto node = static_cast<Trace::NodeId>(below(random, 100'000));
    const std::size_t row = tree.reveal(node);
    EXPECT_EQ(tree.rows().at(row).node, node);
    EXPECT_LE(tree.rows().at(row).depth, 17);
  }
}

TEST(SearchTree, FoldsAStraightRunIntoOneRowUntilItIsLookedInto) {
  const auto trace = std::make_shared<Trace>();
  std::vector nodes{trace->add({})};
  for (const int way : {1, 2, 2, 2, 2, 3, 3}) {
    const auto move = static_cast<Move>(way);
    nodes.push_back(trace->add({.parent = nodes.back()}, {&move, 1}));
  }
  ui::SearchTree tree(trace);
  ASSERT_EQ(tree.rows().size(), 5);
  EXPECT_TRUE(tree.rows()[2].isRun);
  EXPECT_EQ(tree.runFrom(tree.rows()[2].node), std::vector(nodes.begin() + 2, nodes.begin() + 6));
  EXPECT_EQ(tree.reveal(nodes[4]), 5);
  tree.closeAll();
  EXPECT_EQ(tree.rows().size(), 5);
}

TEST(SearchTree, RebuildsTheQueueAtAnyMoment) {
  const auto trace = std::make_shared<Trace>();
  const auto root = trace->add({});
  trace->expand(root);
  const auto dear = trace->add({.parent = root, .priority = 9});
  const auto cheap = trace->add({.parent = root, .priority = 2});
  trace->reject(trace->add({.parent = root}), "no");
  trace->expand(cheap);
  const ui::SearchTree tree(trace);
  EXPECT_THAT(tree.queueAt(0), testing::ElementsAre(root));
  EXPECT_THAT(tree.queueAt(1), testing::ElementsAre(cheap, dear));
  EXPECT_THAT(tree.queueAt(2), testing::ElementsAre(dear));
}

}  // namespace
}  // namespace nudge::test

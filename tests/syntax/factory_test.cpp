#include "silt/factory.h"

#include "silt/serialize.h"
#include "support.h"

namespace silt {
namespace {

struct Log : FactoryHooks {
  void on_create(Node node) override { events.push_back("create " + shape(node)); }
  void on_update(Node node, Node original) override {
    events.push_back(shape(original) + " to " + shape(node));
  }
  void on_clone(Node copy, Node original) override {
    EXPECT_NE(copy, original);
    events.push_back("clone " + shape(copy));
  }

  std::vector<std::string> events;
};

class FactoryTest : public testing::Test {
 protected:
  Node name(std::string_view text) {
    return factory.create<ast::Identifier>({}, {.name = factory.text(text)});
  }

  Tree tree = parsed("(f(a, b))");
  ast::CallExpression call{
      tree.root().as<ast::Program>().body()[0].as<ast::ExpressionStatement>().expression()};
  Log log;
  Factory factory{tree, &log};
};

TEST_F(FactoryTest, CreatesNodesAndCountsThem) {
  const uint32_t before = factory.node_count();
  const Node sum =
      factory.create<ast::Binary>(Kind::BinaryExpression, {1, 2}, {name("x"), call, Operator::Minus});
  EXPECT_EQ(sum.span(), (Span{1, 2}));
  EXPECT_EQ(factory.node_count(), before + 2);
  EXPECT_EQ(log.events, (std::vector<std::string>{"create x", "create (Binary - x (Call f a b))"}));
}

TEST_F(FactoryTest, AnUpdateThatChangesNothingGivesTheSameNode) {
  ast::CallExpression::Fields fields = call.fields();
  fields.arguments = factory.list(std::array<NodeId, 2>{call.arguments()[0], call.arguments()[1]});
  EXPECT_EQ(factory.update(call, fields), call);
  EXPECT_EQ(factory.update_children(call, [](Node child) { return child.id(); }), call);
  const auto callee = call.callee().as<ast::Identifier>();
  EXPECT_EQ(factory.update(callee, {.name = factory.text("f")}), callee);
  EXPECT_TRUE(log.events.empty());
}

TEST_F(FactoryTest, AnUpdateKeepsSpanAndParenthesesAndLeavesTheOriginal) {
  ast::CallExpression::Fields fields = call.fields();
  fields.optional = true;
  const Node updated = factory.update(call, fields);
  EXPECT_EQ(updated.span(), call.span());
  EXPECT_TRUE(updated.parenthesized());
  EXPECT_EQ(log.events, std::vector<std::string>{"(Call f a b) to (Call optional f a b)"});
}

TEST_F(FactoryTest, UpdatingChildrenReplacesAndRemoves) {
  const Node updated = factory.update_children(call, [&](Node child) -> NodeId {
    if (child.source() == "a") return {};
    return child.source() == "f" ? name("g") : child;
  });
  EXPECT_EQ(shape(updated), "(Call g b)");
}

TEST_F(FactoryTest, ACloneSharesChildrenAndADeepCloneDoesNot) {
  EXPECT_EQ(factory.clone(call).as<ast::Call>().callee(), call.callee());
  EXPECT_NE(factory.deep_clone(call).as<ast::Call>().callee(), call.callee());
  EXPECT_EQ(log.events, (std::vector<std::string>{"clone (Call f a b)", "clone f", "clone a", "clone b",
                                                  "clone (Call f a b)"}));
  EXPECT_FALSE(factory.clone(call.type_arguments()));
}

TEST_F(FactoryTest, NodesAndListsStayValidWhileTheTreeGrows) {
  const NodeList arguments = call.arguments();
  Factory quiet(tree);
  Node last = name("x");
  for (int i = 0; i < 5000; ++i)
    last = quiet.create<ast::Identifier>({}, {.name = quiet.text(last.as<ast::Identifier>().name())});
  EXPECT_EQ(shape(last) + shape(arguments.back()), "xb");
}

TEST(Factory, DeepCloneCopiesEveryKindAtAnyDepth) {
  Tree trees[] = {parsed_sample("every.js"), parsed_sample("every.ts"), parsed(repeated("a+", 10'000) + "a")};
  for (Tree& tree : trees) {
    const uint32_t nodes = tree.size() - 1;
    Factory factory(tree);
    EXPECT_EQ(to_outline(factory.deep_clone(tree.root())), to_outline(tree.root()));
    EXPECT_EQ(factory.node_count(), 2 * nodes);
  }
}

}  // namespace
}  // namespace silt

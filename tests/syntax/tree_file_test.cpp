#include "syntax/serialize/tree_file.h"

#include <random>

#include "silt/factory.h"
#include "silt/serialize.h"
#include "silt/visit.h"
#include "support.h"

namespace silt {
namespace {

using namespace ast;

constexpr size_t kVersionOffset = 16;

void expect_same(const LoadResult& loaded, const Tree& tree) {
  ASSERT_TRUE(loaded.tree) << loaded.error;
  EXPECT_EQ(loaded.tree->source(), tree.source());
  EXPECT_EQ(loaded.tree->language(), tree.language());
  EXPECT_EQ(to_outline(loaded.tree->root()), to_outline(tree.root()));
  EXPECT_TRUE(std::ranges::equal(loaded.tree->comments(), tree.comments(), [](Comment a, Comment b) {
    return a.span == b.span && a.style == b.style;
  }));
}

template <class View>
View first(const Tree& tree) {
  return View(tree[NodeId{
      static_cast<uint32_t>(std::ranges::find(tree.kinds(), View::kKind) - tree.kinds().begin())}]);
}

TEST(TreeFile, RoundTrips) {
  // The last is large enough to have its checksum computed on another thread.
  const Tree trees[] = {parsed_sample("every.js"), parsed_sample("every.ts"), parsed(""),
                        parsed("a/*" + std::string(5 << 20, ' ') + "*/")};
  for (const Tree& tree : trees) {
    std::string file = to_tree_file(tree);
    expect_same(read_tree_file(file), tree);
    file[file.size() / 2] ^= 1;
    EXPECT_EQ(read_tree_file(file).error, "The tree file is corrupt: its checksum does not match.");
  }
}

// These files must never be written anew.
TEST(TreeFile, OpensVersionOne) {
  for (const std::string language : {"js", "ts"}) {
    const LoadResult loaded = open_tree_file(SILT_TEST_DIR "/samples/version1." + language + ".tree");
    ASSERT_TRUE(loaded.tree) << loaded.error;
    EXPECT_GT(loaded.tree->size(), 150U);
    expect_same(loaded, parsed(loaded.tree->source(), "a." + language));
  }
}

TEST(TreeFile, ALoadedTreeCanBeRewrittenAndSaved) {
  LoadResult loaded = open_tree_file(SILT_TEST_DIR "/samples/version1.js.tree");
  Tree& tree = loaded.tree.value();
  Factory factory(tree);
  const Node name = factory.create<Identifier>({}, {.name = factory.text("fresh")});
  const NodeId statement = factory.create<ExpressionStatement>({}, {name});
  tree.storage().root = factory.create<Program>({}, {factory.list(std::array{statement, statement})});
  const LoadResult again = read_tree_file(to_tree_file(tree));
  EXPECT_EQ(shape(again.tree.value()), "fresh fresh");
  EXPECT_EQ(again.tree->size(), 6U);
}

TEST(TreeFile, RefusesOtherSizesVersionsAndFiles) {
  const std::string file = to_tree_file(parsed("f(a) // b"));
  for (size_t size = 0; size < file.size(); ++size) {
    EXPECT_EQ(read_tree_file(file.substr(0, size)).error,
              size < 8 ? "This is not a tree file." : "The tree file is truncated.");
  }
  EXPECT_EQ(read_tree_file(file + '\0').error,
            "The tree file is corrupt: it is longer than its header says.");
  EXPECT_EQ(
      read_tree_file(std::string(file).replace(kVersionOffset, 1, "\2")).error,
      "The tree file has format version 2 and needs a newer release of silt; this one reads version 1.");
  EXPECT_EQ(open_tree_file(SILT_TEST_DIR).error, "This is not a tree file.");
  EXPECT_EQ(open_tree_file(SILT_TEST_DIR "/missing").error, "No such file or directory.");
}

TEST(TreeFile, RefusesAnyChangedByte) {
  const std::string file = to_tree_file(parsed("f(a) // b"));
  for (size_t at = 0; at < file.size(); ++at) {
    std::string changed = file;
    changed[at] ^= 0x10;
    EXPECT_FALSE(read_tree_file(changed).tree) << at;
  }
}

// What a forger can do, who also sets the checksum.
TEST(TreeFile, RefusesEachKindOfUnsoundTree) {
  using Storage = detail::TreeStorage;
  const auto expect_fault = [](std::string_view part, auto forge) {
    Tree tree = parsed("f(a, b, c, d, e, 'g' - `h`); if (i) j; else k; (function l(m) {}) // n");
    EXPECT_EQ(verify_storage(tree.storage()), std::nullopt);
    forge(tree, tree.storage());
    const std::string fault = verify_storage(tree.storage()).value_or("");
    EXPECT_NE(fault.find(part), std::string::npos) << '"' << fault << "\" lacks " << part;
  };
  const auto binary = [](const Tree& tree) { return first<BinaryExpression>(tree).id().index; };
  const auto item = [](Tree& tree, uint32_t index) -> uint32_t& {
    return tree.storage().extras[first<CallExpression>(tree).arguments().id().index + index];
  };
  const auto extra = [](Storage& s, Node node, uint32_t index) -> uint32_t& {
    return s.extras[s.data[node.id().index].second + index];
  };
  constexpr std::string_view kInvalid = "has an invalid field";
  expect_fault(kInvalid, [](Tree&, Storage& s) { s.spans[1].end = 1000; });
  expect_fault(kInvalid, [](Tree&, Storage& s) { s.spans[1] = {2, 1}; });
  expect_fault(kInvalid, [](Tree&, Storage& s) { s.data[1].first = 1000; });
  expect_fault(kInvalid, [](Tree&, Storage& s) { s.data[1].first = detail::kStoredText | 1000; });
  expect_fault(kInvalid, [](Tree&, Storage& s) { s.flags[1] = 1 << 9; });
  expect_fault(kInvalid, [](Tree& t, Storage& s) { s.data[first<StringLiteral>(t).id().index].first = 1; });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { s.flags[binary(t)] = 48; });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { s.data[binary(t)].first = binary(t); });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { s.data[binary(t)].second = 0; });
  expect_fault(kInvalid, [&](Tree& t, Storage&) { item(t, 0) = 1000; });
  expect_fault(kInvalid, [&](Tree& t, Storage&) { item(t, 1) = 0; });
  expect_fault(kInvalid, [&](Tree& t, Storage&) { item(t, 6) = t.root().id().index; });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { extra(s, first<IfStatement>(t), 0) = 0; });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { extra(s, first<IfStatement>(t), 1) = 1000; });
  expect_fault(kInvalid, [&](Tree& t, Storage& s) { extra(s, first<FunctionExpression>(t), 3) = 1000; });
  expect_fault(kInvalid,
               [](Tree& t, Storage& s) { s.data[first<IfStatement>(t).id().index].second = UINT32_MAX; });
  expect_fault(kInvalid,
               [](Tree& t, Storage& s) { s.tags[first<TemplateElement>(t).id().index] = Kind::Identifier; });
  expect_fault("cannot stand", [](Tree&, Storage& s) { s.tags[1] = Kind::EmptyStatement; });
  expect_fault("cannot stand", [&](Tree& t, Storage&) { item(t, 1) = item(t, 2); });
  expect_fault("two parents", [](Tree& t, Storage& s) {
    Factory factory(t);
    const NodeId program = s.root;
    const NodeId statement = factory.create<EmptyStatement>({});
    s.tags[program.index] = Kind::BlockStatement;
    s.flags[program.index] = 0;
    s.root = factory.create<Program>({}, {factory.list(std::array{program, statement, statement})});
  });
  expect_fault("does not know", [](Tree&, Storage& s) { s.tags[1] = Kind{255}; });
  expect_fault("comment", [](Tree&, Storage& s) { s.comments[0].span.end = 1000; });
  expect_fault("no root", [](Tree& t, Storage& s) { s.root = {t.size()}; });
}

TEST(TreeFile, ChecksBothHalvesOfALargeTree) {
  Tree tree = parsed(repeated("a,", 140'000) + "a");
  for (const uint32_t id : {1U, tree.size() / 2 - 1, tree.size() / 2, 140'000U}) {
    tree.storage().data[id].first = 0;
    EXPECT_TRUE(verify_storage(tree.storage()).value_or("").starts_with("node " + std::to_string(id) + " "));
    tree.storage().data[id].first = 1;
  }
}

TEST(TreeFile, WhatItAcceptsAfterRandomDamageIsATree) {
  std::mt19937 random(1);
  const std::string file = to_tree_file(parsed_sample("every.ts"));
  int accepted = 0;
  for (int round = 0; round < 600; ++round) {
    std::string damaged = file;
    damaged[kVersionOffset + random() % (file.size() - kVersionOffset)] ^=
        static_cast<char>(1 << random() % 8);
    seal_tree_file(damaged);
    const LoadResult loaded = read_tree_file(damaged);
    if (!loaded.tree) continue;
    uint32_t reached = 0;
    walk(
        loaded.tree->root(), [](Node) { return true; }, [&](Node) { ++reached; });
    ASSERT_EQ(reached, loaded.tree->size() - 1);
    if (++accepted % 8 == 0) {
      EXPECT_FALSE(to_estree(*loaded.tree).empty());
    }
  }
  EXPECT_GT(accepted, 50);
  EXPECT_LT(accepted, 500);
}

}  // namespace
}  // namespace silt

#include <gtest/gtest.h>

#include <random>

#include "reference_printer.h"
#include "silt/doc.h"

namespace silt::doc {
namespace {

std::string print(Builder& b, Doc doc, PrintOptions options) {
  return std::string(Printer().print(b, doc, options));
}

TEST(Printer, BreaksAGroupOnlyIfItAndWhatFollowsOverflow) {
  Builder b;
  const Doc call = b.concat(b.group("f(", b.indent(kSoftLine, "a,", kLine, "b"), kSoftLine, ")"), ";");
  EXPECT_EQ(print(b, call, {.width = 8}), "f(a, b);");
  EXPECT_EQ(print(b, call, {.width = 7}), "f(\n  a,\n  b\n);");
  EXPECT_EQ(print(b, call, {.width = 7, .use_tabs = true}), "f(\n\ta,\n\tb\n);");
}

TEST(Printer, CountsWideCharactersAsTwoColumns) {
  Builder b;
  const Doc doc = b.group(b.text("漢字"), kLine, b.text("e\u0301"));
  EXPECT_EQ(b.flat_width(doc), 6U);
  EXPECT_EQ(print(b, doc, {.width = 5}), "漢字\ne\u0301");
}

TEST(Printer, DoesNotCountASpaceThatEndsTheLine) {
  Builder b;
  EXPECT_EQ(print(b, b.concat(b.group("ab", kLine, "c", kLine), kSoftLine, "x"), {.width = 4}), "ab c\nx");
}

TEST(Printer, FlattenedDocumentsNeverBreak) {
  Builder b;
  const Doc list = b.group("[", b.indent(kLine, "one", b.if_break(",")), kLine, "]");
  EXPECT_EQ(print(b, b.flattened(list), {.width = 2}), "[ one ]");
}

// After a forced break in flat content, only the next group is measured again, however little it holds.
TEST(Printer, MeasuresAgainOnlyTheFirstGroupAfterAForcedBreak) {
  Builder b;
  const Doc two_lines = b.choice({b.concat("a", kHardLine, "b")});
  const Doc wide = b.group("c", kLine, "ddd");
  EXPECT_EQ(print(b, b.group(two_lines, wide), {.width = 3}), "a\nbc\nddd");
  EXPECT_EQ(print(b, b.group(two_lines, b.indent(b.group("e")), wide), {.width = 3}), "a\nbec ddd");
}

TEST(Printer, ReportsMarks) {
  Builder b;
  Printer printer;
  EXPECT_EQ(printer.print(b, b.concat("a", kMark, "b ", kMark, kHardLine)), "ab\n");
  EXPECT_EQ(std::vector(printer.marks().begin(), printer.marks().end()), (std::vector<uint32_t>{1, 2}));
}

TEST(Printer, FreesDeferredItemsAsItGoes) {
  struct Items : Expander {
    Builder b;
    size_t largest = 0;
    virtual ~Items() = default;
    Doc expand(uint32_t token, uint32_t index) override {
      largest = std::max(largest, b.size());
      return b.concat(b.text(std::to_string(token + index)), b.line_suffix(b.concat(" // note")), ";");
    }
  } items;
  const Doc block = items.b.concat("{", items.b.indent(kHardLine, items.b.deferred(1000, 7)), kHardLine, "}");
  const std::string text = print(items.b, block, {.expander = &items});
  EXPECT_TRUE(text.starts_with("{\n  7; // note\n  8; // note\n"));
  EXPECT_TRUE(text.ends_with("\n  1006; // note\n}"));
  EXPECT_LT(items.largest, 50U);
}

TEST(Printer, BuildsWhatADraftStandsForOnlyIfItDoesNotFit) {
  struct Calls : Expander {
    Builder b;
    int built = 0;
    virtual ~Calls() = default;
    Doc expand(uint32_t /*token*/, uint32_t /*index*/) override {
      ++built;
      return b.group("f(", b.indent(kSoftLine, "a"), kSoftLine, ")");
    }
  } calls;
  const Doc statement = calls.b.concat(calls.b.draft(calls.b.text("f(a)"), 0, 0), ";");
  EXPECT_EQ(print(calls.b, statement, {.width = 5, .expander = &calls}), "f(a);");
  EXPECT_EQ(calls.built, 0);
  EXPECT_EQ(print(calls.b, statement, {.width = 4, .expander = &calls}), "f(\n  a\n);");
  EXPECT_EQ(calls.built, 1);
}

// Makes the same random document for both printers.
class Generator {
 public:
  Generator(Builder& builder, unsigned seed) : b_(builder), random_(seed) {}

  Doc make(reference::Doc& model, int depth) {
    using enum reference::Type;
    static constexpr std::array kLeaves = {Text, Text, Text, Text,     Text,
                                           Line, Line, Line, SoftLine, SoftLine};
    static constexpr std::array kRare = {HardLine, LiteralLine, BreakParent, Boundary, Boundary, Suffix};
    static constexpr std::array kBranches = {Concat, Group,         Group,   Group,  Indent, Indent, Align,
                                             Dedent, IndentIfBreak, IfBreak, Choice, Fill,   Root};
    if (depth > 0 && below(4) != 0) {
      model.type = kBranches[below(kBranches.size())];
    } else {
      model.type = below(25) == 0 ? kRare[below(kRare.size())] : kLeaves[below(kLeaves.size())];
    }
    if (model.type == IndentIfBreak && ids_.empty()) model.type = Indent;
    switch (model.type) {
      case Text:
        model.text = std::string(below(7), static_cast<char>('a' + below(26)));
        return b_.text(model.text);
      case Line: return kLine;
      case SoftLine: return kSoftLine;
      case HardLine: return kHardLine;
      case LiteralLine: return kLiteralLine;
      case BreakParent: return kBreakParent;
      case Boundary: return kLineSuffixBoundary;
      case Suffix: model.children.push_back({.text = "//"}); return b_.line_suffix(b_.concat("//"));
      case Concat: return run(model, depth);
      case Indent: return b_.indent(run(model, depth));
      case Dedent: return b_.dedent(run(model, depth));
      case Root: return b_.dedent_to_root(run(model, depth));
      case Align: {
        const uint32_t spaces = 1 + below(3);
        model.number = static_cast<int>(spaces);
        return b_.align(spaces, run(model, depth));
      }
      case Group: {
        model.broken = below(20) == 0;
        if (below(3) != 0) return b_.group_broken_if(model.broken, run(model, depth));
        const GroupId id = ids_.emplace_back(b_.group_id());
        model.number = static_cast<int>(id.index);
        return b_.named_group(id, model.broken, run(model, depth));
      }
      case IndentIfBreak: {
        const GroupId id = earlier_group(model);
        return b_.indent_if_break(id, run(model, depth));
      }
      case IfBreak: {
        const GroupId id = below(2) == 0 && !ids_.empty() ? earlier_group(model) : GroupId{};
        const std::vector<Doc> branches = children(model, depth, 2);
        return b_.if_break(branches[0], branches[1], id);
      }
      case Choice: {
        const std::vector<Doc> states = children(model, depth, 3);
        return b_.choice({states[0], states[1], states[2]});
      }
      case Fill: return b_.fill(children(model, depth, below(8)));
    }
    return kEmpty;
  }

  uint32_t below(size_t limit) { return static_cast<uint32_t>(random_() % limit); }

 private:
  std::vector<Doc> children(reference::Doc& model, int depth, size_t count) {
    std::vector<Doc> docs;
    model.children.resize(count);
    for (reference::Doc& child : model.children) docs.push_back(make(child, depth - 1));
    return docs;
  }
  Doc run(reference::Doc& model, int depth) { return b_.sequence(children(model, depth, below(5))); }
  GroupId earlier_group(reference::Doc& model) {
    const GroupId id = ids_[below(ids_.size())];
    model.number = static_cast<int>(id.index);
    return id;
  }

  Builder& b_;
  std::mt19937 random_;
  std::vector<GroupId> ids_;
};

TEST(Printer, AgreesWithTheReferenceOnRandomDocuments) {
  Printer printer;
  for (unsigned seed = 0; seed < 4000; ++seed) {
    Builder builder;
    Generator generator(builder, seed);
    reference::Doc model;
    const Doc doc = generator.make(model, 5);
    const PrintOptions options = {
        .width = 4 + generator.below(30), .tab_width = 1 + generator.below(4), .use_tabs = seed % 3 == 0};
    reference::Printer plain(static_cast<int>(options.width), static_cast<int>(options.tab_width),
                             options.use_tabs);
    ASSERT_EQ(printer.print(builder, doc, options), plain.print(model)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace silt::doc

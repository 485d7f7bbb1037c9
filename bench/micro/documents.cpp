// One document, a bracketed list for each node of a tree, built in the arena and one allocation at a time.

#include <memory>

#include "base/unicode.h"
#include "bench.h"
#include "silt/doc.h"

namespace silt::bench {
namespace {

doc::Doc in_arena(doc::Builder& builder, Node node) {
  doc::Parts parts(builder);
  node.for_each_child([&](Node child) {
    if (!parts.empty()) parts.add(",", doc::kLine);
    parts.add(in_arena(builder, child));
  });
  if (parts.empty()) return builder.padded_text(node.source());
  return builder.group("(", builder.indent(doc::kSoftLine, parts.concat()), doc::kSoftLine, ")");
}

// As lean as such a document can be: it does not copy text, and its children are a linked list.
struct HeapDoc {
  enum class Type : uint8_t { Text, Line, Indent, Group };
  using Pointer = std::unique_ptr<HeapDoc>;

  static Pointer make(Type type, std::string_view text = {}) {
    return std::make_unique<HeapDoc>(type, static_cast<uint32_t>(display_width(text)), text);
  }
  HeapDoc(Type type, uint32_t width, std::string_view text) : type(type), width(width), text(text) {}
  ~HeapDoc() {
    while (last_child) last_child = std::move(last_child->previous);
  }
  void add(Pointer child) {
    width += child->width;
    child->previous = std::move(last_child);
    last_child = std::move(child);
  }

  Type type;
  uint32_t width;
  std::string_view text;
  Pointer last_child;
  Pointer previous;
};

HeapDoc::Pointer on_heap(Node node) {
  using enum HeapDoc::Type;
  HeapDoc::Pointer list;
  node.for_each_child([&](Node child) {
    const bool is_first = !list;
    if (is_first) list = HeapDoc::make(Indent);
    if (!is_first) list->add(HeapDoc::make(Text, ","));
    list->add(HeapDoc::make(Line, is_first ? "" : " "));
    list->add(on_heap(child));
  });
  if (!list) return HeapDoc::make(Text, node.source());
  HeapDoc::Pointer group = HeapDoc::make(Group);
  group->add(HeapDoc::make(Text, "("));
  group->add(std::move(list));
  group->add(HeapDoc::make(Line));
  group->add(HeapDoc::make(Text, ")"));
  return group;
}

}  // namespace

void compare_documents(const char* path) {
  const SourceText source = read_source(path);
  const Tree tree = parse_source(source, path);
  const auto build_on_heap = [&] {
    const HeapDoc::Pointer document = on_heap(tree.root());
    note_bytes_held();
    return document->width;
  };
  const auto build_in_arena = [&] {
    doc::Builder builder;
    const doc::Doc document = in_arena(builder, tree.root());
    note_bytes_held();
    return builder.flat_width(document);
  };
  report("Allocated one by one", measure(build_on_heap));
  report("In the arena, with shared constants", measure(build_in_arena));
}

}  // namespace silt::bench

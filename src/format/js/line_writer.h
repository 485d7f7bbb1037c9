#pragma once

// Most code is short statements and list items that end up on one line. This writes such a line straight
// from the tree, so that its document is built only if the line turns out not to fit; see Builder::draft.
// It must give exactly the flat text of that document. Where that could hold a forced break, or a line
// outside all groups, or is merely rare, it gives up.

#include "format/js/printer.h"

namespace silt::js {

class LineWriter {
 public:
  static constexpr uint32_t kLongestLine = 240;

  explicit LineWriter(Printer& printer) : p_(printer), options_(printer.options) {}

  // Each gives the text or nothing. There must be no comment in it.
  Doc write_node(Node node) { return finish(put(start(), node)); }
  // From the parameters, or for an arrow function the type parameters, to the return type.
  Doc write_signature(Function function);

 protected:
  // The end of what is written so far. Each method below appends there and returns the new end.
  using Out = char*;

  struct Joined {
    NodeList nodes;
    char separator = ',';
  };
  template <class Part>
  struct When {
    bool condition;
    const Part& part;
  };
  template <class Part>
  static When<Part> when(bool condition, const Part& part) {
    return {condition, part};
  }

  // Parts are string literals, source text, operators, nodes that may be absent, and the two above.
  template <class... Parts>
  [[gnu::always_inline]] Out put(Out out, const Parts&... parts) {
    ((out = append(out, parts)), ...);
    return out;
  }
  template <size_t Size>
  [[gnu::always_inline]] static Out append(Out out, const char (&literal)[Size]) {
    std::memcpy(out, literal, Size);
    return out + Size - 1;
  }
  template <class Part>
  [[gnu::always_inline]] Out append(Out out, When<Part> maybe) {
    return maybe.condition ? append(out, maybe.part) : out;
  }
  [[gnu::always_inline]] Out append(Out out, Node node) {
    if (!node) return out;
    return is_plain_name(node) ? append(out, node.as<Identifier>().name()) : append_node(out, node);
  }
  [[gnu::always_inline]] Out append(Out out, std::string_view source) {
    constexpr size_t kBlock = doc::detail::kBlock;
    if (out + source.size() > limit_) return give_up(out);
    std::memcpy(out, source.data(), kBlock);
    for (size_t done = kBlock; done < source.size(); done += kBlock)
      std::memcpy(out + done, source.data() + done, kBlock);
    return out + source.size();
  }
  static Out append(Out out, Operator op) { return word(out, spelling(op)); }
  Out append(Out out, Joined list);
  static Out word(Out out, std::string_view spelled) {
    for (const char letter : spelled) *out++ = letter;
    return out;
  }

  // line_writer.cpp

  Out append_node(Out out, Node node);
  // What follows a dot or names a type. It never needs parentheses.
  [[gnu::always_inline]] Out plain_word(Out out, Node node) {
    const auto name = node.try_as<Identifier>();
    return name && !name.has_escape() ? append(out, name.name()) : append_node(out, node);
  }
  // In parentheses, if it needs them.
  Out enclosed(Out out, Node node);
  Out bare(Out out, Node node);
  Out string(Out out, std::string_view raw);
  Out number(Out out, std::string_view raw);
  Out call(Out out, Call node);
  Out arrow(Out out, Function node);
  Out parameters(Out out, Function function);
  Out braces(Out out, Joined members);
  Out key(Out out, Node member, Node name, bool computed);
  Out template_literal(Out out, Template node);
  // Without the parentheses that it may get.
  Out jsx_element(Out out, JSXTree element);
  Out jsx_tag(Out out, JSXOpeningElement tag);
  Out jsx_attribute(Out out, JSXAttribute attribute);
  Out variable(Out out, VariableDeclaration declaration);
  Out variable_keyword(Out out, VariableDeclaration declaration);
  Out semicolon(Out out) { return put(out, when(options_.semi, ";")); }

  // line_writer_types.cpp
  Out typescript(Out out, Node node);
  Out annotation_sign(Out out, Node annotation);
  Out cast_keyword(Out out, Node cast);
  Out modifiers(Out out, Member node);
  Out member(Out out, Member node);
  Out composite(Out out, Composite node);
  Out mapped_type(Out out, TSMappedType node);
  Out index_signature(Out out, TSIndexSignature node);
  Out type_list(Out out, TypeList list);

  // The line is written where its document will be, so no other document may be made meanwhile.
  Out start() {
    start_ = p_.docs().ascii_room(kLongestLine + (kMostNodes + 1) * kMostBytesOfNode);
    limit_ = start_ + p_.longest_draft;
    return start_;
  }
  Out give_up(Out out) {
    nodes_left_ = 0;
    return out;
  }
  Doc finish(Out end) {
    assert(p_.docs().ascii_room(0) == start_);
    return nodes_left_ > 0 && end != start_ ? p_.docs().take_ascii(static_cast<size_t>(end - start_))
                                            : kEmpty;
  }

  // Counting nodes bounds the recursion, and what is written besides source text.
  static constexpr int kMostNodes = 128;
  static constexpr size_t kMostBytesOfNode = 80;

  Printer& p_;
  const FormatOptions& options_;
  int nodes_left_ = kMostNodes;
  char* start_ = nullptr;
  const char* limit_ = nullptr;
};

}  // namespace silt::js

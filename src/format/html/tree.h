#pragma once

// The tree of a page, a component or a template. Nodes are linked by handles, and their text is a view of the
// source unless it had to be respelled.

#include <optional>
#include <span>
#include <string_view>

#include "format/core/front_matter.h"
#include "format/html/tags.h"
#include "silt/arena.h"
#include "silt/ids.h"
#include "silt/source.h"

namespace silt::format::html {

using NodeId = Id<struct Node>;

enum class Kind : uint8_t {
  Root,
  FrontMatter,
  Doctype,  // <!doctype VALUE>
  Element,  // <NAME>children</NAME>, with the condition of a revealing comment around its start tag as VALUE
  Text,     // VALUE
  Comment,  // <!--VALUE-->, or anything else that starts with `<!` or `<?`
  CData,    // <![CDATA[VALUE]]>
  Interpolation,   // {{child}}
  Conditional,     // <!--[if VALUE]>children<![endif]-->
  RevealingStart,  // <!--[if VALUE]><!-->
  RevealingEnd,    // <!--<![endif]-->
  Block,        // @NAME (parameters) {children}, with the parameters as attributes and all of them as VALUE
  Let,          // @let NAME = VALUE;
  Message,      // {NAME, VALUE, cases}
  MessageCase,  // NAME {children}
};

struct Attribute {
  enum class Form : uint8_t { Bare, Unquoted, Quoted, Comment };

  Form form = Form::Bare;
  Span span;
  std::string_view name;
  // Without its quotes, and with its character references as they are written.
  std::string_view value;
};

struct Node {
  Kind kind = Kind::Root;
  Display display = Display::Inline;

  // What the parser finds.
  bool is_self_closing : 1 = false;  // a void element, `<a />`, or a block without braces
  bool has_end : 1 = false;          // its end tag or brace is written
  bool has_short_end : 1 = false;    // as `<//>`
  bool has_namespace : 1 = false;
  bool is_svg : 1 = false;        // drawn as SVG, where the display does not depend on the options
  bool is_vue_block : 1 = false;  // at the top of a single-file component
  bool holds_code : 1 = false;
  bool is_preformatted : 1 = false;
  bool drops_line_feed : 1 = false;
  bool is_opaque : 1 = false;  // its content is not markup that could be laid out

  // What `analyze_spacing` completes.
  bool has_space_before : 1 = false;
  bool has_space_after : 1 = false;
  bool space_matters_before : 1 = false;
  bool space_matters_after : 1 = false;
  bool holds_only_space : 1 = false;
  bool ends_in_text : 1 = false;  // it or its last descendant is textual

  NodeId parent;
  NodeId previous;
  NodeId next;
  NodeId first_child;
  NodeId last_child;
  uint32_t first_attribute = 0;
  uint32_t attribute_count = 0;
  // Of an element without an end tag, only the start tag.
  Span span;
  // What lies between its delimiters.
  Span content;
  // By the name without its prefix, in any namespace.
  const Tag* tag = &kUnknownTag;
  std::string_view name;
  std::string_view value;

  // Whether it flows like words, with no delimiters that could move to a neighbour's line.
  bool is_textual() const { return kind == Kind::Text || kind == Kind::Comment || kind == Kind::CData; }
  bool is_element(std::string_view html_name) const {
    return kind == Kind::Element && !has_namespace && name == html_name;
  }
  // Whether a line break there would change the page.
  bool is_glued_before() const { return space_matters_before && !has_space_before; }
  bool is_glued_after() const { return space_matters_after && !has_space_after; }
};

// Every view that a tree holds is followed by padding, as a SourceText is.
class Tree {
 public:
  static constexpr NodeId kRoot = {1};

  // Leaves only the root.
  void reset(std::string_view source);

  std::string_view source() const { return source_; }
  std::string_view text(Span span) const { return source_.substr(span.start, span.size()); }
  // `text` must be a view of the source.
  Span span_of(std::string_view text) const;

  // References last until the next `append`. The id that means "none" gives a node with nothing set.
  Node& operator[](NodeId id) { return nodes_[id.index]; }
  const Node& operator[](NodeId id) const { return nodes_[id.index]; }
  NodeId append(NodeId parent, Kind kind, Span span);
  // Notes white space on its neighbours, in place of a text.
  void append_space(NodeId parent);
  void unlink(NodeId id);

  // Attributes are added to the newest node.
  void add_attribute(NodeId owner, const Attribute& attribute);
  std::span<const Attribute> attributes(const Node& node) const {
    return {attributes_.data() + node.first_attribute, node.attribute_count};
  }
  std::span<const Attribute> all_attributes() const { return attributes_; }
  // The value of the last attribute of that name.
  std::optional<std::string_view> attribute(const Node& node, std::string_view name) const;

  // Copies that live as long as the nodes do.
  std::string_view keep(std::string_view text);
  std::string_view keep_in_lower_case(std::string_view text);
  // Without white space at its ends, and with one space for each run of it inside.
  std::string_view keep_words(std::string_view text);

  std::optional<FrontMatter> front_matter;
  // In source order, apart from conditional ones.
  FlatArray<Span> comments;

 private:
  char* allocate_text(size_t size);

  std::string_view source_;
  FlatArray<Node> nodes_;
  FlatArray<Attribute> attributes_;
  Arena respelled_;
};

}  // namespace silt::format::html

#pragma once

// A GraphQL document as flat arrays. All text is spans of the source.

#include <cstdint>
#include <optional>
#include <string_view>

#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::graphql {

inline constexpr uint32_t kMaxNesting = 1000;

enum class NodeId : uint32_t { None };

// A node's children are in the order of the source, and their kinds tell them apart. A description is a
// String.
enum class Kind : uint8_t {
  None,
  // These have no children.
  Name,
  Alias,
  NamedType,
  Location,  // where a directive may stand
  Constant,  // a number, a boolean, null or an enum's value
  String,

  Variable,             // Name
  List,                 // value*
  Object,               // Argument*
  Argument,             // Name value
  Directive,            // Name Argument*
  ListType,             // type
  NonNullType,          // type
  Document,             // definition+
  Operation,            // String? Name? VariableDefinition* Directive* SelectionSet
  Fragment,             // String? Name VariableDefinition* NamedType Directive* SelectionSet
  VariableDefinition,   // String? Variable type value? Directive*
  SelectionSet,         // (Field | Spread | InlineFragment)+
  Field,                // Alias? Name Argument* Directive* SelectionSet?
  Spread,               // Name Argument* Directive*
  InlineFragment,       // NamedType? Directive* SelectionSet
  TypeDefinition,       // String? Name? NamedType* Directive* member*, also for a schema
  UnionDefinition,      // String? Name Directive* NamedType*
  DirectiveDefinition,  // String? Name InputValue* Directive* Location*
  RootOperation,        // NamedType
  FieldDefinition,      // String? Name InputValue* type Directive*
  InputValue,           // String? Name type value? Directive*
  EnumValue,            // String? Name Directive*
};

// The word that starts a definition.
// clang-format off
enum class Word : uint8_t {
  None, Query, Mutation, Subscription, Fragment, Schema, Scalar, Type, Interface, Union, Enum, Input, Directive,
};
inline constexpr std::string_view kWords[] = {
  "", "query", "mutation", "subscription", "fragment", "schema", "scalar", "type", "interface", "union", "enum",
  "input", "directive",
};
// clang-format on

struct Node {
  Kind kind = Kind::None;
  Word word = Word::None;
  bool is_extension = false;
  bool is_repeatable = false;
  Span span;
  NodeId first = NodeId::None;
  NodeId next = NodeId::None;
  uint32_t first_comment = 0;
};

enum class Placement : uint8_t { Leading, Trailing, Inside };

struct Comment {
  Span span;
  NodeId owner = NodeId::None;
  uint32_t next = 0;  // of the same owner
  Placement placement = Placement::Leading;
  bool starts_line = false;
};

// The first node and the first comment are blank, and stand for none.
struct Tree {
  std::string_view source;
  FlatArray<Node> nodes;
  FlatArray<Comment> comments;
  NodeId root = NodeId::None;

  const Node& operator[](NodeId id) const { return nodes[static_cast<uint32_t>(id)]; }
  Node& operator[](NodeId id) { return nodes[static_cast<uint32_t>(id)]; }
  std::string_view text(Span span) const { return {source.data() + span.start, span.size()}; }
};

// Fills `tree`, reusing its memory. `text` has "\n" line ends, no byte order mark, and a SourceText's
// padding.
std::optional<Diagnostic> parse(std::string_view text, Tree& tree);
// Gives each comment of a parsed tree to a node.
void attach_comments(Tree& tree);

}  // namespace silt::graphql

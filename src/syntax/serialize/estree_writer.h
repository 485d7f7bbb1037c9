#pragma once

#include <vector>

#include "silt/ast.h"
#include "syntax/fields.h"
#include "syntax/queries.h"
#include "syntax/serialize/json_writer.h"

namespace silt {

// Writes a tree as ESTree. Kinds without a method of their own get their fields from nodes.def.
class EstreeWriter {
 public:
  explicit EstreeWriter(const Tree& tree);
  std::string write();

 private:
  // What a node's place changes in its output.
  struct Place {
    bool continues_chain = false;  // the parent is a link of the same optional chain
    bool in_jsx_attribute = false;
    bool is_last_part = false;  // of a template
    ListId decorators;          // of a parameter
  };

  // estree.cpp
  uint32_t utf16_offset(uint32_t offset) const;
  void open(std::string_view type, Span span);
  void node(Node node, Place place);
  void node(Node node) { this->node(node, Place()); }
  void child(std::string_view key, Node node, Place place);
  void child(std::string_view key, Node node) { child(key, node, Place()); }
  void child_if_present(std::string_view key, Node node);
  void list(std::string_view key, NodeList nodes);
  void flag(std::string_view key, bool value) { json_.key(key).boolean(value); }
  void text(std::string_view key, std::string_view value) { json_.key(key).string(value); }
  void text_if_present(std::string_view key, std::string_view value);
  // Fields that acorn does not have.
  void typescript_flag(std::string_view key, bool value);
  void decorators(NodeList nodes);
  void declared_fields(AnyNode node);
  std::string_view type_of(Node node) const;
  Span span_of(Node node, Place place) const;
  bool open_lone_member(Node node);
  // These skip white space and comments.
  uint32_t skip_trivia(uint32_t offset) const;
  uint32_t skip_trivia_back(uint32_t offset) const;

  // estree_fields.cpp
  void fields(Node node, Place place);
  bool expression_fields(Node node, Place place);
  bool module_fields(Node node);
  bool type_fields(Node node);
  void literal(ast::Literal node, Place place);
  void template_parts(ast::Template node);
  void template_element(ast::TemplateElement node, Place place);
  void property(ast::Property node);
  void binding(Node node, Place place);
  void signature(ast::Function node);
  void function(ast::Function node);
  void class_fields(ast::Class node);
  void member(ast::Member node);
  void phase(ImportPhase value);
  void import_or_export_kind(std::string_view key, bool type_only);

  const Tree& tree_;
  bool typescript_;
  Node parent_;
  // The UTF-16 offset of each byte; empty if the source is ASCII.
  std::vector<uint32_t> utf16_offsets_;
  JsonWriter json_;
};

// Whether the node is a link of an optional chain.

}  // namespace silt

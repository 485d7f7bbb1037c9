#include "format/html/delimiters.h"

#include "format/html/characters.h"

namespace silt::format::html {

namespace {

// Only the plain doctype of an HTML file is put in lower case.
Doc doctype_opener(Context& context, const Node& doctype) {
  const std::string_view path = context.composer.job().path;
  if (doctype.value == "html" && (path.ends_with(".html") || path.ends_with(".htm"))) {
    return context.builder.concat("<!doctype");
  }
  return context.builder.concat("<!", context.text(doctype.name));
}

Doc first_delimiter(Context& context, const Node& node) {
  doc::Builder& b = context.builder;
  switch (node.kind) {
    case Kind::Element:
      if (node.value.empty()) return b.concat("<", context.text(node.name));
      return b.concat("<!--[if ", context.text(node.value), "]><!--><", context.text(node.name));
    case Kind::Conditional:
    case Kind::RevealingStart: return b.concat("<!--[if ", context.text(node.value));
    case Kind::RevealingEnd: return b.concat("<!--<!");
    case Kind::Interpolation: return b.concat("{{");
    case Kind::Message: return b.concat("{");
    case Kind::Doctype: return doctype_opener(context, node);
    default: return {};
  }
}

std::string_view usual_last_delimiter(const Node& node) {
  switch (node.kind) {
    case Kind::Element: return node.is_self_closing ? "/>" : ">";
    case Kind::Conditional:
    case Kind::RevealingEnd: return "[endif]-->";
    case Kind::RevealingStart: return "]><!-->";
    case Kind::Interpolation: return "}}";
    case Kind::Message: return "}";
    case Kind::Doctype: return ">";
    default: return {};
  }
}

}  // namespace

bool is_ignored(const Tree& tree, const Node& node) {
  const Node& previous = tree[node.previous];
  return previous.kind == Kind::Comment && strip(previous.value) == "prettier-ignore";
}

bool takes_delimiter_before(const Tree& tree, const Node& node) {
  const Node& previous = tree[node.previous];
  return node.is_glued_before() && !previous.is_textual() && previous.kind != Kind::Doctype;
}

bool takes_delimiter_after(const Tree& tree, const Node& node) {
  if (!node.is_glued_after()) return false;
  return node.next ? node.is_textual() && !tree[node.next].is_textual() : node.ends_in_text;
}

bool takes_last_childs_delimiter(const Tree& tree, const Node& node) {
  const Node& last = tree[node.last_child];
  return last.is_glued_after() && !last.ends_in_text && !node.is_preformatted;
}

bool gives_last_delimiter(const Tree& tree, const Node& node) {
  return node.next ? takes_delimiter_before(tree, tree[node.next])
                   : takes_last_childs_delimiter(tree, tree[node.parent]);
}

std::string_view last_delimiter(const Tree& tree, const Node& node) {
  const std::string_view usual = usual_last_delimiter(node);
  if (!is_ignored(tree, node)) return usual;
  if (node.kind == Kind::Element && !node.is_self_closing && !node.has_end) return {};
  // An ignored `<br>` gets no slash.
  return tree.text(node.span).ends_with(usual) ? usual : ">";
}

Doc start_tag_closer(Context& context, const Node& node) {
  if (node.kind == Kind::Conditional) return context.builder.concat("]>");
  return node.value.empty() ? context.builder.concat(">") : context.builder.concat("><!--<![endif]-->");
}

Doc end_tag_opener(Context& context, const Node& node) {
  doc::Builder& b = context.builder;
  if (node.kind == Kind::Conditional) return b.concat("<!");
  if (node.has_short_end) return b.concat("<//");
  // In one piece, for a template in a page's script to escape.
  return node.name == "script" ? b.concat("</script") : b.concat("</", context.text(node.name));
}

Doc delimiter_before(Context& context, const Node& node) {
  const Tree& tree = context.tree;
  if (!takes_delimiter_before(tree, node)) return {};
  if (!node.previous) return start_tag_closer(context, tree[node.parent]);
  return context.builder.text(last_delimiter(tree, tree[node.previous]));
}

Doc delimiter_after(Context& context, const Node& node) {
  const Tree& tree = context.tree;
  if (!takes_delimiter_after(tree, node)) return {};
  if (!node.next) return end_tag_opener(context, tree[node.parent]);
  return is_ignored(tree, tree[node.next]) ? doc::kEmpty : first_delimiter(context, tree[node.next]);
}

Doc open_start_tag(Context& context, const Node& node) {
  if (takes_delimiter_after(context.tree, context.tree[node.previous])) return {};
  return context.builder.concat(delimiter_before(context, node), first_delimiter(context, node));
}

Doc close_start_tag(Context& context, const Node& node) {
  if (node.is_self_closing || takes_delimiter_before(context.tree, context.tree[node.first_child])) return {};
  return start_tag_closer(context, node);
}

Doc open_end_tag(Context& context, const Node& node) {
  const Tree& tree = context.tree;
  const Node& last = tree[node.last_child];
  if (node.is_self_closing || takes_delimiter_after(tree, last)) return {};
  if (!takes_last_childs_delimiter(tree, node)) return end_tag_opener(context, node);
  return context.builder.concat(context.builder.text(last_delimiter(tree, last)),
                                end_tag_opener(context, node));
}

Doc close_end_tag(Context& context, const Node& node) {
  if (gives_last_delimiter(context.tree, node)) return {};
  return context.builder.concat(context.builder.text(last_delimiter(context.tree, node)),
                                delimiter_after(context, node));
}

}  // namespace silt::format::html

// Each tree is reduced to a string that formatting leaves the same, and the two strings are compared.

#include "format/handlebars/equivalence.h"

#include <algorithm>
#include <vector>

#include "base/stack.h"
#include "format/handlebars/names.h"
#include "format/handlebars/printer.h"
#include "format/handlebars/spelling.h"

namespace silt::handlebars {
namespace {

// How much of a text's white space counts.
enum class Spacing : uint8_t { None, Presence, Exact };

// Neither byte occurs in UTF-8.
constexpr char kNodeStart = '\xFE';
constexpr char kNodeEnd = '\xFF';

struct Digest {
  struct Origin {
    size_t offset;
    Span span;
  };

  const Tree& tree;
  std::string text = {};
  std::vector<Origin> origins = {};
  // The elements whose text another language has to compare.
  std::vector<const Node*> hosts = {};
};

void add_node(Digest& digest, const Node& node, Spacing spacing);

void add_words(Digest& digest, std::string_view text, Spacing spacing) {
  for (size_t at = 0; at < text.size(); ++at) {
    // The mustaches of a raw block gain a backslash.
    if (text.substr(at).starts_with("\\{{")) continue;
    if (spacing == Spacing::Exact || !is_space(text[at])) {
      digest.text += text[at];
    } else if (spacing == Spacing::Presence && !digest.text.ends_with(' ')) {
      digest.text += ' ';
    }
  }
}

void add_children(Digest& digest, const Node& parent, Spacing spacing) {
  for (const Node& child : Children(parent)) add_node(digest, child, spacing);
}

// For a file and a list of classes, whose white space does not count at the ends.
void add_trimmed_children(Digest& digest, const Node& parent, Spacing spacing) {
  digest.text += ' ';
  add_children(digest, parent, spacing);
  if (!digest.text.ends_with(' ')) digest.text += ' ';
}

void add_element(Digest& digest, const Node& element, Spacing spacing) {
  const std::string_view name = digest.tree.text(element.inner);
  digest.text += name;
  const Node& body = body_of(element);
  for (const Node* part = &element.first_child(); part != &body; part = part->next()) {
    add_node(digest, *part, spacing);
  }
  const Node* content = raw_content_of(digest.tree, element);
  if (is_blank(digest.tree, body) && (content != nullptr || is_component(name))) return;
  if (content != nullptr) return digest.hosts.push_back(&element);
  add_children(digest, body, name == "pre" || name == "textarea" ? Spacing::Exact : spacing);
}

void add_block(Digest& digest, const Node& block, Spacing spacing) {
  const BlockParts parts = parts_of(block);
  add_children(digest, parts.opener, spacing);
  digest.text += parts.opener.has(kTrimsAfter) ? '~' : '}';
  if (!is_blank(digest.tree, parts.body)) add_children(digest, parts.body, spacing);
  if (parts.alternative == nullptr) return;
  digest.text += kNodeEnd;
  add_children(digest, *parts.alternative, spacing);
}

void add_contents(Digest& digest, const Node& node, Spacing spacing) {
  const Tree& tree = digest.tree;
  switch (node.kind) {
    case Kind::Element: return add_element(digest, node, spacing);
    case Kind::Block: return add_block(digest, node, spacing);
    case Kind::Attribute:
      digest.text.append(tree.text(node.inner)).append("=");
      if (is_class_attribute(tree.text(node.inner)))
        return add_trimmed_children(digest, node, Spacing::Presence);
      return add_children(digest, node, Spacing::Exact);
    case Kind::Mustache: digest.text += static_cast<char>(node.flags); [[fallthrough]];
    case Kind::Call:
    case Kind::Pair: return add_children(digest, node, spacing);
    case Kind::Comment:
      std::ranges::remove_copy(tree.text(node.inner), std::back_inserter(digest.text), '-');
      digest.text += static_cast<char>(node.flags);
      return;
    case Kind::Path: return spell_path(tree, node, digest.text);
    case Kind::String: return spell_string(tree, node, false, digest.text);
    case Kind::Number: return spell_number(tree.text(node.span), digest.text);
    default: digest.text += tree.text(node.inner);
  }
}

void add_node(Digest& digest, const Node& node, Spacing spacing) {
  if (stack_is_low()) return on_new_stack([&] { add_node(digest, node, spacing); });
  digest.origins.push_back({digest.text.size(), node.span});
  if (node.kind == Kind::Text) return add_words(digest, digest.tree.text(node.span), spacing);
  digest.text += {kNodeStart, static_cast<char>(node.kind)};
  add_contents(digest, node, spacing);
  digest.text += kNodeEnd;
}

Digest digest_of(const Tree& tree, Spacing spacing) {
  Digest digest = {.tree = tree};
  digest.origins.push_back({0, {}});
  add_trimmed_children(digest, tree.root(), spacing);
  return digest;
}

bool has_same_words(const Tree& tree, std::string_view before, std::string_view after) {
  Digest first = {.tree = tree};
  Digest second = {.tree = tree};
  add_words(first, trimmed(before), Spacing::Presence);
  add_words(second, trimmed(after), Spacing::Presence);
  return first.text == second.text;
}

}  // namespace

std::optional<Span> find_changed_node(const Tree& before, const Tree& after, format::Composer& composer) {
  const bool ignores =
      composer.job().options.html_whitespace_sensitivity == FormatOptions::HtmlWhitespace::Ignore;
  const Spacing spacing = ignores ? Spacing::None : Spacing::Presence;
  const Digest original = digest_of(before, spacing);
  const Digest formatted = digest_of(after, spacing);
  if (original.text != formatted.text) {
    const auto offset =
        static_cast<size_t>(std::ranges::mismatch(original.text, formatted.text).in1 - original.text.begin());
    return std::prev(std::ranges::upper_bound(original.origins, offset, {}, &Digest::Origin::offset))->span;
  }
  if (original.hosts.size() != formatted.hosts.size()) return before.root().span;
  for (size_t index = 0; index < original.hosts.size(); ++index) {
    const Node& element = *original.hosts[index];
    const Node& content = *raw_content_of(before, element);
    const std::string_view text = after.text(raw_content_of(after, *formatted.hosts[index])->span);
    if (has_same_words(before, before.text(content.span), text)) continue;
    const std::optional<format::Guest> guest = guest_in(before, element, content);
    if (!guest || !composer.is_equivalent(*guest, text)) return content.span;
  }
  return std::nullopt;
}

}  // namespace silt::handlebars

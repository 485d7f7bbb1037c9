// Two pages mean the same if they have the same nodes, words and attributes, white space in the same places
// wherever it matters, and equivalent guests.

#include "format/html/equivalence.h"

#include <vector>

#include "format/html/bindings.h"
#include "format/html/characters.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

bool have_same_words(std::string_view a, std::string_view b) {
  for (;;) {
    const std::string_view word = take_word(a);
    if (word != take_word(b)) return false;
    if (word.empty()) return true;
  }
}

// Text that may hold guests: those, and the words of all that is printed around them.
struct Outline {
  std::vector<NotedGuest> guests;
  std::optional<std::string> frame;
};

template <class Build>
Outline outline(Context& context, const Build& build) {
  Outline result;
  const size_t mark = context.builder.size();
  context.noted_guests = &result.guests;
  if (const std::optional<Doc> document = build()) result.frame = context.composer.lay_out(*document);
  context.noted_guests = nullptr;
  context.builder.rewind(mark);
  return result;
}

// The same place in both trees.
struct Side {
  Context& context;
  const Node& node;
};

// `build` gives the document of a side's text, or nothing if that stays as it is written.
template <class Build>
bool have_same_outline(Side before, Side after, const Build& build) {
  const Outline a = outline(before.context, [&] { return build(before); });
  const Outline b = outline(after.context, [&] { return build(after); });
  const auto are_equivalent = [&](const NotedGuest& original, const NotedGuest& formatted) {
    Guest guest = original.guest;
    guest.text = original.text;
    return before.context.composer.is_equivalent(guest, formatted.text);
  };
  return a.frame && b.frame && have_same_words(*a.frame, *b.frame) &&
         std::ranges::equal(a.guests, b.guests, are_equivalent);
}

bool have_same_attribute(Side before, Side after, const Attribute& a, const Attribute& b) {
  if (a.name != b.name || (a.form == Attribute::Form::Bare) != (b.form == Attribute::Form::Bare))
    return false;
  if (a.form == Attribute::Form::Comment)
    return before.context.tree.text(a.span) == after.context.tree.text(b.span);
  std::string buffer_a;
  std::string buffer_b;
  const std::string_view value_a = unescape_quotes(a.value, buffer_a);
  const std::string_view value_b = unescape_quotes(b.value, buffer_b);
  if (value_a == value_b) return true;
  const auto build = [&](Side side) {
    // A value of only separators is emptied.
    const std::string_view value = &side.node == &before.node ? value_a : value_b;
    return build_attribute_value(side.context, side.node, a.name, value.empty() ? " " : value);
  };
  return have_same_outline(before, after, build);
}

bool have_same_attributes(Side before, Side after) {
  return std::ranges::equal(
      before.context.tree.attributes(before.node), after.context.tree.attributes(after.node),
      [&](const Attribute& a, const Attribute& b) { return have_same_attribute(before, after, a, b); });
}

bool have_same_parameters(Side before, Side after) {
  const auto same = [](const Attribute& a, const Attribute& b) { return have_same_words(a.value, b.value); };
  return std::ranges::equal(before.context.tree.attributes(before.node),
                            after.context.tree.attributes(after.node), same) ||
         have_same_outline(before, after, [](Side side) {
           return build_block_parameters(side.context, side.node.name, side.node.value);
         });
}

bool holds_guest(const Node& node) {
  return node.holds_code || node.kind == Kind::Interpolation || (node.is_vue_block && node.is_opaque);
}

bool have_same_guest(Side before, Side after) {
  const auto code_of = [](Side side) { return side.context.tree.text(side.node.content); };
  if (code_of(before) == code_of(after)) return true;
  if (before.node.kind == Kind::Interpolation && strip(code_of(before)) == strip(code_of(after))) return true;
  return have_same_outline(before, after, [&](Side side) -> std::optional<Doc> {
    if (side.node.holds_code) return build_code(side.context, side.node);
    if (side.node.is_vue_block) return build_foreign_block(side.context, side.node);
    return build_interpolated(side.context, code_of(side));
  });
}

// Apart from children that are markup.
bool have_same_content(Side before, Side after) {
  const Node& a = before.node;
  const Node& b = after.node;
  if (holds_guest(a) && !have_same_guest(before, after)) return false;
  switch (a.kind) {
    case Kind::Element: return a.name == b.name && a.value == b.value && have_same_attributes(before, after);
    case Kind::Text:
      return before.context.tree[a.parent].is_preformatted ? a.value == b.value
                                                           : have_same_words(a.value, b.value);
    case Kind::Comment: return before.context.tree.text(a.span) == after.context.tree.text(b.span);
    case Kind::Doctype: {
      std::string_view rest_a = a.value;
      std::string_view rest_b = b.value;
      return equals_ignoring_case(take_word(rest_a), take_word(rest_b)) && have_same_words(rest_a, rest_b);
    }
    case Kind::FrontMatter:
      return is_equivalent(before.context.composer, before.context.tree.front_matter,
                           after.context.tree.front_matter);
    case Kind::Block: return a.name == b.name && have_same_parameters(before, after);
    case Kind::Let:
      return a.name == b.name && (a.value == b.value || have_same_outline(before, after, [](Side side) {
                                    return build_let_value(side.context, side.node.value);
                                  }));
    default: return a.name == b.name && a.value == b.value;
  }
}

// A doctype is not shown, so neither is white space after it.
bool have_same_spacing(const Tree& before, const Node& a, const Node& b) {
  return (a.is_glued_before() == b.is_glued_before() || before[a.previous].kind == Kind::Doctype) &&
         (a.next || a.is_glued_after() == b.is_glued_after());
}

}  // namespace

std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after, Composer& composer) {
  Context context_before = make_context(before, composer);
  Context context_after = make_context(after, composer);
  std::vector<std::pair<NodeId, NodeId>> waiting = {{Tree::kRoot, Tree::kRoot}};
  while (!waiting.empty()) {
    const Node& a = before[waiting.back().first];
    const Node& b = after[waiting.back().second];
    waiting.pop_back();
    const bool descends = !holds_guest(a) && (a.first_child || b.first_child);
    if (a.kind != b.kind || !have_same_content({context_before, a}, {context_after, b})) {
      return Diagnostic{a.span, "This would be different."};
    }
    if (!have_same_spacing(before, a, b))
      return Diagnostic{a.span, "White space that matters would change next to this."};
    if (!a.next != !b.next || (descends && !(a.first_child && b.first_child))) {
      return Diagnostic{a.span, "What is in or after this would be different."};
    }
    if (a.next) waiting.emplace_back(a.next, b.next);
    if (descends) waiting.emplace_back(a.first_child, b.first_child);
  }
  return std::nullopt;
}

}  // namespace silt::format::html

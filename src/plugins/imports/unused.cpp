#include "plugins/imports/unused.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace silt::plugins {

namespace {

using Names = std::unordered_set<std::string_view>;

constexpr size_t kNowhere = std::string_view::npos;

// The tags that a type in braces may follow.
constexpr std::string_view kTypedTags =
    " type param arg argument returns return typedef property prop template extends augments implements "
    "satisfies"
    " this enum throws exception ";

bool is_name_byte(char c) {
  return static_cast<uint8_t>(c) > 0x7F || is_identifier_part(static_cast<char32_t>(c));
}

std::string_view take_name(std::string_view& text) {
  const std::string_view name(text.begin(), std::ranges::find_if_not(text, is_name_byte));
  text.remove_prefix(name.size());
  return name;
}

// Takes `{...}` from the start of `text`, and notes the names in it that are not members or keys.
void take_type(std::string_view& text, Names& names) {
  for (int depth = 0; !text.empty();) {
    const char before = text[0];
    depth += before == '{' ? 1 : before == '}' ? -1 : 0;
    text.remove_prefix(1);
    if (depth == 0) return;
    const std::string_view name = take_name(text);
    if (!name.empty() && before != '"' && before != '\'' && !text.starts_with(':') &&
        (before != '.' || *(name.data() - 2) == '.')) {
      names.insert(name);
    }
  }
}

// /** See {@link Shape}. @param {Point} centre @see Area */
void note_documented_names(std::string_view comment, Names& names) {
  for (size_t at = comment.find('@'); at != kNowhere; at = comment.find('@')) {
    const bool is_inline = at > 0 && comment[at - 1] == '{';
    comment.remove_prefix(at + 1);
    const std::string_view tag = take_name(comment);
    comment = trim_start(comment);
    if (is_inline ? tag.starts_with("link") : tag == "see") {
      names.insert(take_name(comment));
    } else if (comment.starts_with('{') && !comment.starts_with("{@") &&
               kTypedTags.find(" " + std::string(tag) + " ") != kNowhere) {
      take_type(comment, names);
    }
  }
}

// `h` of `/** @jsx h */`.
std::string_view pragma_value(std::string_view comment, std::string_view pragma) {
  const size_t at = comment.find(pragma);
  std::string_view rest = at == kNowhere ? "" : trim_start(comment.substr(at + pragma.size()));
  return take_name(rest);
}

bool has_jsx(const Tree& tree) {
  for (uint32_t index = 1; index < tree.size(); ++index) {
    if (tree[NodeId{index}].is<JSXTree>()) return true;
  }
  return false;
}

}  // namespace

ImportUses::ImportUses(const Tree& tree, const Source& source, const std::vector<std::string>& jsx_names)
    : semantic_(tree) {
  for (const Comment& comment : tree.comments()) {
    const std::string_view text = source.text(comment.span);
    if (text.starts_with("/**")) note_documented_names(text, implied_);
  }
  if (jsx_names.empty() || !has_jsx(tree)) return;
  bool has_own_factory = false;
  for (const Comment& comment : source.comments_in({0, source.statements().front().start()})) {
    const std::string_view factory = pragma_value(source.text(comment.span), "@jsx ");
    has_own_factory |= !factory.empty();
    implied_.insert({factory, pragma_value(source.text(comment.span), "@jsxFrag ")});
  }
  implied_.insert(jsx_names.begin() + (has_own_factory ? 1 : 0), jsx_names.end());
}

bool ImportUses::is_used(Node binding) const {
  const SymbolId symbol = semantic_.symbol_of(binding);
  return !symbol || !semantic_.references(symbol).empty() || semantic_.declarations(symbol).size() > 1 ||
         implied_.contains(binding.source());
}

}  // namespace silt::plugins

#include "format/js/jsx_children.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/js/drafts.h"
#include "format/js/print.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

constexpr std::string_view kSpaces = " \n\r\t";
constexpr size_t kNowhere = std::string_view::npos;

// " ", or an escape for it such as "\u0020".
bool is_one_space(std::string_view raw) {
  return raw[1] == '\\' ? cooked_string(raw) == " " : unquoted(raw) == " ";
}

bool is_self_closing(Node node) { return node.is<JSXElement>() && !node.as<JSXTree>().closing(); }

bool is_one_character(std::string_view word) { return word.size() <= 3 && utf16_length(word) == 1; }

bool wraps_mdx_block(const Printer& p, JSXTree element) {
  return p.setting.fragment == format::Fragment::MdxElements && p.parent(element).is<ExpressionStatement>() &&
         p.parent(p.parent(element)).is<Program>();
}

// Gathers contents and separators in turn, starting and ending with contents, which may be empty.
class JsxChildren {
 public:
  JsxChildren(Printer& printer, JSXTree element)
      : p_(printer), children_(element.children()), parts_(printer.docs()) {
    const auto opening = element.opening().try_as<JSXOpeningElement>();
    is_translation_ =
        opening && opening.name().is<JSXIdentifier>() && opening.name().as<JSXIdentifier>().name() == "fbt";
    written_space_ = p_.options.single_quote ? p_.concat("{' '}") : p_.concat("{\" \"}");
    is_mdx_block_ = wraps_mdx_block(printer, element);
    space_ = is_mdx_block_ ? kLine : p_.if_break(p_.concat(written_space_, kSoftLine), " ");
  }

  Doc print(Doc opening, Doc closing, bool forced) {
    gather();
    merge_separators();
    size_t start = 0;
    size_t end = parts_.size();
    const auto is_blank = [&](size_t i) { return !parts_[i] || parts_[i] == kLine || is_line(parts_[i]); };
    while (end > start && is_blank(end - 1)) --end;
    while (end - start > 1 && is_blank(start) && is_blank(start + 1)) start += 2;

    forced |= has_element_ || expressions_ > 1;
    Parts lines(p_.docs());
    lines.add(kEmpty);
    const auto append = [&](Doc doc) { lines[lines.size() - 1] = p_.concat(lines[lines.size() - 1], doc); };
    for (size_t i = start; i < end; ++i) {
      const Doc part = parts_[i];
      const bool is_first = i == start + 1 && !parts_[start];
      if (part == space_ && is_first && i + 1 < end) {
        lines.add(p_.concat(written_space_, kHardLine), kEmpty);
      } else if (part == space_ &&
                 (i + 1 == end || (i + 2 < end && !parts_[i + 1] && parts_[i + 2] == kHardLine))) {
        append(written_space_);
      } else {
        (i - start) % 2 == 0 ? append(part) : lines.add(part, kEmpty);
        forced |= p_.will_break(part);
      }
    }
    const Doc contents = has_text_ ? p_.fill(lines.items()) : p_.broken_group(lines.concat());
    if (is_mdx_block_) return contents;
    const Doc spread = p_.group(opening, p_.indent(kHardLine, contents), kHardLine, closing);
    return forced ? spread : p_.choice({p_.group(opening, parts_.concat(start, end), closing), spread});
  }

 private:
  static bool is_line(Doc doc) { return doc == kHardLine || doc == kSoftLine; }

  // The text of a child, with `{" "}` taken as a space; nothing for other children.
  std::optional<std::string_view> text_of(Node child) const {
    if (child.is<JSXText>()) return child.as<JSXText>().raw();
    if (!child.is<JSXExpressionContainer>()) return std::nullopt;
    const auto value = child.as<JSXExpressionContainer>().expression().try_as<StringLiteral>();
    if (value && is_one_space(value.raw()) && !p_.has_comment(value)) return " ";
    return std::nullopt;
  }

  void add_contents(Doc doc) { parts_[parts_.size() - 1] = p_.concat(parts_[parts_.size() - 1], doc); }
  void add_separator(Doc doc) {
    if (doc) parts_.add(doc, kEmpty);
  }

  // Between a word and an element that touch.
  Doc touching(std::string_view word, Node element) const {
    if (is_translation_) return kEmpty;
    return is_self_closing(element) && !is_one_character(word) ? kHardLine : kSoftLine;
  }
  // For white space between a word and an element.
  Doc spaced(std::string_view white, std::string_view word, Node next) const {
    if (white.find('\n') == kNowhere) return space_;
    return !is_translation_ && is_one_character(word) && !is_self_closing(next) ? kSoftLine : kHardLine;
  }

  void gather() {
    parts_.add(kEmpty);
    bool ignores_next = false;
    for (uint32_t i = 0; i < children_.size(); ++i) {
      const Node child = children_[i];
      if (const auto text = text_of(child)) {
        ignores_next &= !is_meaningful(*text);
        add_text(*text, children_[i + 1]);
        continue;
      }
      has_element_ |= child.is<JSXTree>();
      const auto container = child.try_as<JSXExpressionContainer>();
      expressions_ += container ? 1 : 0;
      if (ignores_next && child.is<JSXTree>()) p_.context.ignore(child);
      ignores_next = container && container.expression().is<JSXEmptyExpression>() &&
                     p_.context.marked(container.expression(), kIgnored);
      add_contents(js::print(p_, child));
      const auto next = text_of(children_[i + 1]);
      if (next && is_meaningful(*next)) {
        const std::string_view words = next->substr(std::min(next->find_first_not_of(kSpaces), next->size()));
        add_separator(touching(words.substr(0, words.find_first_of(kSpaces)), child));
      } else {
        add_separator(kHardLine);
      }
    }
  }

  void add_text(std::string_view text, Node next) {
    size_t word_start = text.find_first_not_of(kSpaces);
    if (word_start == kNowhere) {
      const auto line_ends = std::ranges::count(text, '\n');
      has_text_ |= line_ends == 0;
      if (line_ends != 1) add_separator(line_ends == 0 ? space_ : kHardLine);
      return;
    }
    has_text_ = true;
    for (bool first = true;; first = false) {
      const size_t word_end = std::min(text.find_first_of(kSpaces, word_start), text.size());
      const std::string_view word = text.substr(word_start, word_end - word_start);
      if (!first) add_separator(kLine);
      if (first && word_start > 0) add_separator(spaced(text.substr(0, word_start), word, next));
      add_contents(p_.slice(word));
      word_start = text.find_first_not_of(kSpaces, word_end);
      if (word_start != kNowhere) continue;
      return add_separator(word_end == text.size() ? touching(word, next)
                                                   : spaced(text.substr(word_end), word, next));
    }
  }

  // Of two separators with nothing between them, keeps the one that matters. Works from the end, in place.
  void merge_separators() {
    const size_t size = parts_.size();
    size_t kept = size - 1;
    for (size_t i = size - 1; i >= 2; i -= 2) {
      const Doc separator = parts_[i - 1];
      const Doc before = parts_[i - 2];
      const Doc later = kept + 1 < size && !parts_[kept] ? parts_[kept + 1] : kEmpty;
      const bool drop_this =
          (later == space_ && (is_line(separator) || separator == space_)) ||
          (later == kHardLine && (separator == kSoftLine || (has_text_ && separator == kHardLine)));
      const bool drop_later =
          is_line(later) && (separator == space_ || (is_line(separator) && separator != later));
      if (drop_this || drop_later) {
        if (!drop_this) parts_[kept + 1] = separator;
      } else {
        parts_[kept - 1] = separator;
        kept -= 2;
      }
      parts_[kept] = before;
    }
    for (size_t i = kept; i < size; ++i) parts_[i - kept] = parts_[i];
    parts_.truncate(size - kept);
  }

  Printer& p_;
  NodeList children_;
  Parts parts_;
  Doc written_space_;
  Doc space_;
  int expressions_ = 0;
  bool is_translation_ = false;
  bool is_mdx_block_ = false;
  bool has_text_ = false;
  bool has_element_ = false;
};

}  // namespace

bool is_meaningful(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
  return !std::ranges::all_of(text, is_space) || text.find('\n') == kNowhere;
}

Doc print_jsx_contents(Printer& p, JSXTree element) {
  const Doc opening = print_item(p, element.opening());
  const Doc closing = print(p, element.closing());
  const NodeList children = element.children();
  if (element.is<JSXElement>()) {
    const auto text = children[0].try_as<JSXText>();
    if (children.empty() || (children.size() == 1 && text && !is_meaningful(text.raw())))
      return p.concat(opening, closing);
  }
  if (const auto only = children[0].try_as<JSXExpressionContainer>(); only && children.size() == 1) {
    if (only.expression().is<TemplateLiteral, TaggedTemplateExpression>())
      return p.concat(opening, print(p, only), closing);
  }
  const auto tag = element.opening().try_as<JSXOpeningElement>();
  const bool forced = p.will_break(opening) || (tag && tag.attributes().size() > 1);
  return JsxChildren(p, element).print(opening, closing, forced);
}

}  // namespace silt::js

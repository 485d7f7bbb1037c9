#include "format/json/stringify.h"

#include "base/stack.h"
#include "silt/ast.h"
#include "syntax/cooked.h"

namespace silt::json {
namespace {

using doc::Doc;
using doc::kHardLine;

constexpr std::string_view kEscapeLetters = "btnvfr";  // for the characters from 8 on
constexpr std::string_view kHexDigits = "0123456789abcdef";

void append_unicode_escape(std::string& out, uint32_t unit) {
  out += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) out += kHexDigits[unit >> shift & 0xFU];
}

// Escapes as JSON.stringify does.
void append_quoted(std::string& out, std::string_view value) {
  out += '"';
  for (size_t i = 0; i < value.size(); ++i) {
    const auto byte = [&](size_t ahead) { return static_cast<uint8_t>(value[i + ahead]); };
    if (byte(0) >= '\b' && byte(0) <= '\r' && byte(0) != '\v') {
      (out += '\\') += kEscapeLetters[byte(0) - '\b'];
    } else if (byte(0) < ' ') {
      append_unicode_escape(out, byte(0));
    } else if (byte(0) == 0xED && i + 2 < value.size() && byte(1) >= 0xA0) {
      append_unicode_escape(out, 0xD000U | (byte(1) & 0x3FU) << 6 | (byte(2) & 0x3FU));
      i += 2;
    } else {
      if (value[i] == '"' || value[i] == '\\') out += '\\';
      out += value[i];
    }
  }
  out += '"';
}

class Stringifier {
 public:
  explicit Stringifier(doc::Builder& builder) : builder_(builder) {}

  Doc print(Node node) {
    if (stack_is_low()) return on_new_stack([&] { return print(node); });
    switch (node.kind()) {
      case Kind::ObjectExpression:
        return builder_.concat("{", entries(node.as<ast::Object>().properties()), "}");
      case Kind::ArrayExpression: return builder_.concat("[", entries(node.as<ast::Array>().elements()), "]");
      case Kind::Property: {
        const auto property = node.as<ast::Property>();
        return builder_.concat(print_key(property.key()), ": ", print(property.value()));
      }
      case Kind::UnaryExpression: {
        const Doc operand = print(node.as<ast::Unary>().argument());
        return node.as<ast::Unary>().op() == Operator::Minus ? builder_.concat("-", operand) : operand;
      }
      case Kind::Hole: return builder_.concat("null");
      case Kind::StringLiteral: return print_string(node.source());
      case Kind::TemplateLiteral:
        return quoted(*cooked_template(node.as<ast::Template>().parts().front().source()));
      default: return builder_.padded_text(node.source());
    }
  }

 private:
  Doc entries(NodeList nodes) {
    if (nodes.empty()) return doc::kEmpty;
    doc::Parts parts(builder_);
    for (const Node node : nodes) {
      const Doc entry = print(node);
      parts.add(parts.empty() ? doc::kEmpty : builder_.concat(","), kHardLine, entry);
    }
    return builder_.concat(builder_.indent(parts.concat()), kHardLine);
  }

  Doc print_key(Node key) {
    const bool needs_quotes =
        key.is<ast::Identifier>() ||
        (key.is<ast::NumericLiteral>() && number_text(cooked_number(key.source())) == key.source());
    return needs_quotes ? quoted(cooked_name(key)) : print(key);
  }

  // Escapes stay as they are written, but for those of quotes.
  Doc print_string(std::string_view source) {
    if (source[0] == '"') return builder_.padded_text(source);
    scratch_ = '"';
    for (size_t i = 1; i + 1 < source.size(); ++i) {
      if (source[i] == '"' || (source[i] == '\\' && source[++i] != '\'')) scratch_ += '\\';
      scratch_ += source[i];
    }
    return builder_.text(scratch_ += '"');
  }

  Doc quoted(std::string_view value) {
    scratch_.clear();
    append_quoted(scratch_, value);
    return builder_.text(scratch_);
  }

  doc::Builder& builder_;
  std::string scratch_;
};

}  // namespace

Doc stringify(const Tree& tree, doc::Builder& builder) {
  const Node value = tree.root().as<ast::Program>().body().front();
  return value ? Stringifier(builder).print(value) : doc::kEmpty;
}

}  // namespace silt::json

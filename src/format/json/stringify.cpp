#include "format/json/stringify.h"

#include "base/stack.h"
#include "format/json/json_values.h"
#include "silt/ast.h"

namespace silt::json {
namespace {

using doc::Doc;
using doc::kHardLine;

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
      case Kind::TemplateLiteral: return quoted_value(node.source());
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
        key.is<ast::Identifier>() || (key.is<ast::NumericLiteral>() && is_shortest_number(key.source()));
    return needs_quotes ? quoted_value(key.source()) : print(key);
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

  Doc quoted_value(std::string_view source) {
    scratch_.clear();
    append_quoted(scratch_, string_value(source));
    return builder_.text(scratch_);
  }

  doc::Builder& builder_;
  std::string scratch_;
};

}  // namespace

Doc stringify(const Tree& tree, doc::Builder& builder) {
  const Node value = tree.root().as<ast::Program>().body().front();
  return value ? builder.concat(Stringifier(builder).print(value), kHardLine) : doc::kEmpty;
}

}  // namespace silt::json

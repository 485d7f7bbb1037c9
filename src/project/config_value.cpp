#include "project/config_value.h"

#include <array>
#include <charconv>
#include <cmath>

#include "format/json/json_parser.h"
#include "project/settings_file.h"
#include "project/text.h"
#include "silt/ast.h"
#include "syntax/cooked.h"

namespace silt::project {
namespace {

ConfigValue from_word(std::string_view word) {
  if (word == "true" || word == "false") return ConfigValue::of_boolean(word == "true");
  if (word == "Infinity" || word == "NaN") return ConfigValue::of_number(word == "NaN" ? NAN : INFINITY);
  return {};
}

ConfigValue from_json(Node node) {
  ConfigValue value;
  switch (node.kind()) {
    case Kind::ObjectExpression:
    case Kind::ArrayExpression:
      value.kind = node.is<ast::Object>() ? ConfigValue::Kind::Object : ConfigValue::Kind::Array;
      node.for_each_child([&](Node child) { value.items.push_back(from_json(child)); });
      return value;
    case Kind::Property:
      value = from_json(node.as<ast::Property>().value());
      value.key = cooked_name(node.as<ast::Property>().key());
      return value;
    case Kind::UnaryExpression:
      value = from_json(node.as<ast::Unary>().argument());
      if (node.as<ast::Unary>().op() == Operator::Minus) value.number = -value.number;
      return value;
    case Kind::NumericLiteral: return ConfigValue::of_number(cooked_number(node.source()));
    case Kind::StringLiteral:
    case Kind::TemplateLiteral: return ConfigValue::of_string(cooked_string(node.source()));
    default: return from_word(node.source());
  }
}

}  // namespace

const ConfigValue* ConfigValue::find(std::string_view name) const {
  const ConfigValue* found = nullptr;
  for (const ConfigValue& item : items) {
    if (kind == Kind::Object && item.key == name) found = &item;
  }
  return found;
}

std::string ConfigValue::describe() const {
  std::array<char, 32> digits;
  switch (kind) {
    case Kind::Null: return "null";
    case Kind::Boolean: return number != 0 ? "true" : "false";
    case Kind::Number: return {digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr};
    case Kind::String: return concat('"', text, '"');
    case Kind::Array: return "an array";
    case Kind::Object: break;
  }
  return "an object";
}

ConfigValue read_json(std::string_view path, const SourceText& source, bool allow_json5) {
  Tree tree;
  const auto [error, extension] = json::Parser().parse(source, tree);
  if (error) throw SettingsError(path, source.view(), *error);
  if (extension && !allow_json5)
    throw SettingsError(path, source.view(), {*extension, "This is not allowed in JSON."});
  const Node value = tree.root().as<ast::Program>().body().front();
  if (!value) throw SettingsError(path, "The file holds no value.");
  return from_json(value);
}

}  // namespace silt::project

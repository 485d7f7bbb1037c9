#include "workspace/value.h"

#include <array>
#include <charconv>
#include <cmath>

#include "base/unicode.h"
#include "format/json/json_parser.h"
#include "silt/ast.h"
#include "syntax/cooked.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

Value from_word(std::string_view word) {
  if (word == "true" || word == "false") return Value::of_boolean(word == "true");
  if (word == "Infinity" || word == "NaN") return Value::of_number(word == "NaN" ? NAN : INFINITY);
  return {};
}

Value from_json(Node node) {
  Value value;
  switch (node.kind()) {
    case Kind::ObjectExpression:
    case Kind::ArrayExpression:
      value.kind = node.is<ast::Object>() ? Value::Kind::Object : Value::Kind::Array;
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
    case Kind::NumericLiteral: return Value::of_number(cooked_number(node.source()));
    case Kind::StringLiteral:
    case Kind::TemplateLiteral: return Value::of_string(cooked_string(node.source()));
    default: return from_word(node.source());
  }
}

void append_json(std::string& out, const Value& value) {
  const bool is_object = value.kind == Value::Kind::Object;
  if (value.kind == Value::Kind::String) {
    out += to_json_string(value.text);
  } else if (std::isinf(value.number)) {
    out += value.number < 0 ? "-1e999" : "1e999";
  } else if (!is_object && value.kind != Value::Kind::Array) {
    out += std::isnan(value.number) ? "null" : value.describe();
  } else {
    out += is_object ? '{' : '[';
    for (const Value& item : value.items) {
      if (&item != value.items.data()) out += ',';
      if (is_object) append(out, to_json_string(item.key), ':');
      append_json(out, item);
    }
    out += is_object ? '}' : ']';
  }
}

}  // namespace

Value Value::of_object(std::initializer_list<std::pair<std::string_view, Value>> members) {
  Value object = {Kind::Object};
  for (const auto& [name, value] : members) object.set(name, value);
  return object;
}

const Value& Value::operator[](std::string_view name) const {
  static const Value kMissing;
  const Value* found = find(name);
  return found != nullptr ? *found : kMissing;
}

void Value::set(std::string_view name, Value value) {
  std::erase_if(items, [&](const Value& item) { return item.key == name; });
  value.key = name;
  items.push_back(std::move(value));
}

std::string to_json(const Value& value) {
  std::string out;
  append_json(out, value);
  return out;
}

std::string to_json_string(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string out = "\"";
  for (size_t at = 0; at < text.size();) {
    const auto [c, bytes] = decode_utf8(text, at);
    at += bytes;
    if (c == '"' || c == '\\') out += '\\';
    if (is_control(c)) {
      append(out, "\\u00", kDigits[c >> 4], kDigits[c & 15]);
    } else {
      append_utf8(out, c);
    }
  }
  return out + '"';
}

const Value* Value::find(std::string_view name) const {
  const Value* found = nullptr;
  for (const Value& item : items) {
    if (kind == Kind::Object && item.key == name) found = &item;
  }
  return found;
}

std::string Value::describe() const {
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

Value read_json(std::string_view path, const SourceText& source, bool allow_json5) {
  Tree tree;
  const auto [error, extension] = json::Parser().parse(source, tree);
  if (error) throw bad_settings(path, source.view(), *error);
  if (extension && !allow_json5)
    throw bad_settings(path, source.view(), {*extension, "This is not allowed in JSON."});
  const Node value = tree.root().as<ast::Program>().body().front();
  if (!value) throw bad_settings(path, "The file holds no value.");
  return from_json(value);
}

}  // namespace silt::workspace

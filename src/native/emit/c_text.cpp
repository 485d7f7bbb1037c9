#include "native/emit/c_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "native/literals.h"

namespace silt::native {
namespace {

bool is_word_character(char c) {
  return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

// Keywords, lower-case macros of the C library, and the fields that every object has.
bool is_reserved(const std::string& name) {
  static constexpr std::string_view kReserved =
      " alignas alignof asm auto bool break case char const constexpr continue default do double else enum "
      "errno extern false float for goto i386 if inline int layout linux lock long more nullptr register "
      "restrict return short signed sizeof static stderr stdin stdout struct switch true typedef typeof "
      "union unix unsigned void volatile while ";
  return kReserved.find(" " + name + " ") != std::string_view::npos;
}

}  // namespace

Rep rep_of(const Type& type) {
  if (type.is(kInteger)) return Rep::Integer;
  if (type.kinds == (kInteger | kUndefined)) return Rep::MaybeInteger;
  if (type.is(kNumber)) return Rep::Double;
  return type.is(kBoolean) ? Rep::Boolean : Rep::Value;
}

std::string c_type(Rep rep) {
  static constexpr std::array kNames = {"int64_t", "int64_t", "double", "bool", "Value"};
  return kNames[static_cast<size_t>(rep)];
}

std::string convert(const Expr& value, Rep to) {
  if (value.rep == to) return value.text;
  if (value.rep == Rep::Value) {
    static constexpr std::array kUnboxers = {"silt_as_integer", "silt_as_maybe_integer", "silt_as_number",
                                             "silt_as_boolean"};
    if (value.text == "SILT_UNDEFINED" && to == Rep::MaybeInteger) return "SILT_NO_INTEGER";
    return c_call(kUnboxers[static_cast<size_t>(to)], {value.text});
  }
  static constexpr std::array kBoxers = {"silt_number", "silt_maybe_integer", "silt_number", "silt_boolean"};
  if (to == Rep::Value) return c_call(kBoxers[static_cast<size_t>(value.rep)], {value.text});
  return to == Rep::Double || value.rep == Rep::Double ? "(" + c_type(to) + ")" + value.text : value.text;
}

std::string c_list(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) {
    if (&item != items.data()) text += separator;
    text += separator == ", " ? without_parentheses(item) : item;
  }
  return text;
}

std::string c_call(std::string_view function, const std::vector<std::string>& arguments) {
  return std::string(function) + "(" + c_list(arguments) + ")";
}

std::string c_infix(const std::string& left, std::string_view op, const std::string& right) {
  return "(" + left + " " + std::string(op) + " " + right + ")";
}

std::string without_parentheses(std::string text) {
  if (!text.starts_with('(') || !text.ends_with(')')) return text;
  int depth = 0;
  for (size_t at = 0; at + 1 < text.size(); ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (depth == 0 || text[at] == '"') return text;
  }
  return text.substr(1, text.size() - 2);
}

std::string c_string(std::string_view bytes) {
  std::string text = "\"";
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n') {
      text += "\\n";
    } else if (c == '"' || c == '\\' || (c == '?' && text.ends_with('?'))) {
      text += {'\\', c};
    } else if (byte < ' ' || byte > '~') {
      text += {'\\', static_cast<char>('0' + (byte >> 6)), static_cast<char>('0' + (byte >> 3 & 7)),
               static_cast<char>('0' + (byte & 7))};
    } else {
      text += c;
    }
  }
  return text + '"';
}

std::string c_double(double value) {
  if (std::isnan(value)) return "(double)NAN";
  if (std::signbit(value)) return "(-" + c_double(-value) + ")";
  if (std::isinf(value)) return "HUGE_VAL";
  std::array<char, 32> buffer = {};
  const std::string text(buffer.data(),
                         std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string indented(std::string_view lines) {
  std::string text;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    text.append("  ").append(line) += '\n';
    lines.remove_prefix(std::min(lines.size(), line.size() + 1));
  }
  return text;
}

std::string Identifiers::unique(std::string_view wanted) {
  std::string base;
  for (const char c : wanted.substr(0, 60)) base += is_word_character(c) ? c : '_';
  std::string name = base;
  while (!used_.insert(name).second) name = base + "_" + std::to_string(++numbers_[base] + 1);
  return name;
}

std::string Identifiers::local(std::string_view wanted) {
  const std::string name(wanted.substr(0, wanted.find(' ')));
  const bool is_plain = !name.empty() && name[0] >= 'a' && name[0] <= 'z' && !is_reserved(name) &&
                        std::ranges::all_of(name, [](char c) { return is_word_character(c) && c != '_'; });
  return unique(is_plain ? name : "v_" + name);
}

Expr Literals::of(const std::u16string& text, Identifiers& identifiers, std::string& data) {
  if (text.size() == 1 && text[0] > UINT8_MAX)
    return {c_call("silt_char", {std::to_string(text[0])}), Rep::Value, true};
  return {constant(text, identifiers, data), Rep::Value, text.size() <= 1};
}

std::string Literals::constant(const std::u16string& text, Identifiers& identifiers, std::string& data) {
  if (text.empty()) return "SILT_EMPTY";
  const bool is_wide = std::ranges::any_of(text, [](char16_t unit) { return unit > UINT8_MAX; });
  if (text.size() == 1 && !is_wide) {
    const bool is_plain = text[0] >= ' ' && text[0] <= '~' &&
                          std::u16string_view(u"'\\\"()").find(text[0]) == std::u16string_view::npos;
    return c_call("SILT_CHAR",
                  {is_plain ? std::string{'\'', static_cast<char>(text[0]), '\''} : std::to_string(text[0])});
  }
  std::string& id = names_[text];
  if (id.empty()) {
    id = identifiers.unique("s_" + to_utf8(text).substr(0, 20));
    std::vector<std::string> arguments = {id, std::to_string(text.size())};
    for (size_t index = 0; is_wide && index < text.size(); ++index)
      arguments.push_back(std::to_string(text[index]));
    if (!is_wide) arguments.push_back(c_string(std::string(text.begin(), text.end())));
    data += c_call(is_wide ? "SILT_WIDE_LITERAL" : "SILT_LITERAL", arguments) + ";\n";
  }
  return "SILT_STR(" + id + ")";
}

}  // namespace silt::native

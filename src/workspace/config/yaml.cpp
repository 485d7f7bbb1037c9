#include <yaml.h>

#include <charconv>
#include <cmath>
#include <map>

#include "base/unicode.h"
#include "workspace/value.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

std::string_view as_text(const yaml_char_t* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

// By YAML 1.2's core schema.
Value from_plain_scalar(std::string_view text) {
  const std::string word = ascii_lower(text);
  if (word.empty() || word == "~" || word == "null") return {};
  if (word == "true" || word == "false") return Value::of_boolean(word == "true");
  if (word == ".inf" || word == "+.inf") return Value::of_number(INFINITY);
  if (text.starts_with("0x") || text.starts_with("0o")) {
    uint64_t whole = 0;
    const auto [end, error] = std::from_chars(text.begin() + 2, text.end(), whole, text[1] == 'x' ? 16 : 8);
    if (error == std::errc() && end == text.end()) return Value::of_number(static_cast<double>(whole));
  }
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin() + (text[0] == '+' ? 1 : 0), text.end(), number);
  const bool is_number = error == std::errc() && end == text.end() && std::isfinite(number);
  return is_number ? Value::of_number(number) : Value::of_string(text);
}

class YamlReader {
 public:
  YamlReader(std::string_view path, std::string_view text) : path_(path), text_(text) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const yaml_char_t*>(text.data()), text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  Value read_document() {
    advance();
    if (advance() == YAML_STREAM_END_EVENT) return {};
    advance();
    Value value = read_value(0);
    advance();
    if (advance() != YAML_STREAM_END_EVENT) fail(event_.start_mark, "The file holds more than one document.");
    return value;
  }

 private:
  struct Anchored {
    Value value;
    size_t weight;
  };

  [[noreturn]] void fail(yaml_mark_t mark, std::string_view message) const {
    uint32_t offset = 0;
    for (size_t i = 0; i < mark.index && offset < text_.size(); ++i)
      offset += decode_utf8(text_, offset).bytes;
    throw bad_settings(path_, text_, {{offset, offset}, concat("YAML error: ", message)});
  }

  yaml_event_type_t advance() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) {
      fail(parser_.problem_mark, parser_.problem == nullptr ? "out of memory" : parser_.problem);
    }
    return event_.type;
  }

  // Reads the value that starts at the current event.
  Value read_value(size_t depth) {
    // Aliases of aliases multiply, so the values are counted.
    constexpr size_t kMaxAliased = 10'000;
    if (depth > Value::kMaxDepth || aliased_ > kMaxAliased)
      fail(event_.start_mark, "The data is too large or deep.");
    if (event_.type == YAML_ALIAS_EVENT) {
      const auto found = anchors_.find(std::string(as_text(event_.data.alias.anchor)));
      if (found == anchors_.end()) fail(event_.start_mark, "This alias has no anchor.");
      aliased_ += found->second.weight;
      weight_ += found->second.weight;
      return found->second.value;
    }
    const size_t weight_before = weight_++;
    const std::string anchor(as_text(event_.type == YAML_SCALAR_EVENT ? event_.data.scalar.anchor
                                     : event_.type == YAML_SEQUENCE_START_EVENT
                                         ? event_.data.sequence_start.anchor
                                         : event_.data.mapping_start.anchor));
    Value value = event_.type == YAML_SCALAR_EVENT ? read_scalar() : read_collection(depth + 1);
    if (!anchor.empty()) anchors_[anchor] = {value, weight_ - weight_before};
    return value;
  }

  Value read_scalar() const {
    const std::string_view text = as_text(event_.data.scalar.value);
    return event_.data.scalar.plain_implicit != 0 ? from_plain_scalar(text) : Value::of_string(text);
  }

  Value read_collection(size_t depth) {
    if (event_.type == YAML_SEQUENCE_START_EVENT) {
      Value array = {Value::Kind::Array};
      while (advance() != YAML_SEQUENCE_END_EVENT) array.items.push_back(read_value(depth));
      return array;
    }
    Value object = {Value::Kind::Object};
    while (advance() != YAML_MAPPING_END_EVENT) {
      const yaml_mark_t mark = event_.start_mark;
      const Value key = read_value(depth);
      std::string name = key.kind == Value::Kind::String ? key.text : key.describe();
      if (object.find(name) != nullptr) fail(mark, "This key is there twice.");
      advance();
      object.items.emplace_back(read_value(depth)).key = std::move(name);
    }
    return object;
  }

  std::string_view path_;
  std::string_view text_;
  yaml_parser_t parser_ = {};
  yaml_event_t event_ = {};
  std::map<std::string, Anchored> anchors_;
  size_t weight_ = 0;
  size_t aliased_ = 0;
};

}  // namespace

Value read_yaml(std::string_view path, const SourceText& source) {
  try {
    return YamlReader(path, source.view()).read_document();
  } catch (const Failure& fault) {
    // To YAML 1.2, a `//` comment in JSON is the first line of the next key. libyaml wants keys on one line.
    std::string joined(source.view());
    for (size_t at = joined.find("//"); at != std::string::npos; at = joined.find("//", at)) {
      at = joined.find_first_of("\r\n", at);
      while (at < joined.size() && (joined[at] == '\r' || joined[at] == '\n')) joined[at++] = ' ';
    }
    try {
      if (trim(joined).starts_with('{')) return YamlReader(path, joined).read_document();
    } catch (const Failure&) {
      throw Failure(fault);
    }
    throw;
  }
}

}  // namespace silt::workspace

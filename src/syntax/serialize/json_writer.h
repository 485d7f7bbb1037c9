#pragma once

#include <charconv>
#include <string>
#include <string_view>

namespace silt {

// Appends a JSON string. Lone surrogates in WTF-8 become escapes, and other invalid bytes U+FFFD.
void append_json_string(std::string& out, std::string_view text);

// Writes compact JSON and places the commas.
class JsonWriter {
 public:
  JsonWriter& key(std::string_view name) {
    separate();
    out_.append(1, '"').append(name).append("\":");
    return *this;
  }
  void open(char bracket) {
    separate();
    out_ += bracket;
  }
  void close(char bracket) { out_ += bracket; }
  void raw(std::string_view json) {
    separate();
    out_ += json;
  }
  void null() { raw("null"); }
  void boolean(bool value) { raw(value ? "true" : "false"); }
  void string(std::string_view text) {
    separate();
    append_json_string(out_, text);
  }
  template <class Number>
  void number(Number value) {
    char digits[32];
    raw({digits, std::to_chars(digits, std::end(digits), value).ptr});
  }
  std::string take() { return std::move(out_); }

 private:
  void separate() {
    if (!out_.empty() && out_.back() != '{' && out_.back() != '[' && out_.back() != ':') out_ += ',';
  }

  std::string out_;
};

}  // namespace silt

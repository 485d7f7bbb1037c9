#pragma once

// The C file: what its functions share, declared when one first uses it.

#include <map>
#include <string>

#include "native/emit/c_text.h"
#include "native/modules.h"

namespace silt::native::general {

// The parameters of every function, in the order of the runtime's SiltNative.
inline constexpr std::string_view kParameters =
    "(Value self, Value receiver, int count, const Value* arguments, Value target)";

class Output {
 public:
  explicit Output(const Modules& modules);

  std::string unique(std::string_view wanted) { return identifiers_.unique(wanted); }
  std::string literal(const std::u16string& text) { return literals_.of(text, identifiers_, data_).text; }
  // The same where C needs a constant. One wide unit then gets a copy, which must not be compared.
  std::string constant_literal(const std::u16string& text);
  // A static symbol. `identity` tells it from others of the same name.
  std::string secret(const std::string& name, std::string_view privacy, const std::string& identity = {});
  std::string new_cache() { return "&silt_caches[" + std::to_string(caches_++) + "]"; }
  // A variable that starts as a hole.
  std::string new_global(std::string_view name);
  // The runtime's number for a place; zero in the library.
  std::string site(Place place) const;

  // Adds constant data, and returns its name.
  std::string add_data(std::string_view type, std::string_view name, std::string_view suffix,
                       const std::string& value);
  void add_text(const std::string& declaration) { data_ += declaration; }
  // `head` is all that comes before the body.
  void add_function(const std::string& head, const std::string& body, bool is_cold = false);

  std::string text(ArenaMode arenas) const;

 private:
  Identifiers identifiers_;
  Literals literals_;
  std::string prototypes_;
  std::string data_;
  std::string definitions_;
  std::map<std::string, std::string> secrets_;
  std::map<const Module*, uint32_t> first_lines_;
  std::string files_;
  std::string global_names_;
  size_t caches_ = 0;
  size_t globals_ = 0;
};

}  // namespace silt::native::general

#pragma once

// Pieces of C source.

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "native/flow/type.h"

namespace silt::native {

// How C holds the values of a type.
enum class Rep : uint8_t {
  Integer,
  MaybeInteger,  // an integer, or SILT_NO_INTEGER for undefined
  Double,
  Boolean,
  Value,
};

Rep rep_of(const Type& type);
std::string c_type(Rep rep);

// An expression that needs no parentheses as an operand.
struct Expr {
  // The same number in integer arithmetic, which is exact but for the sign of zero if `condition` holds.
  struct Guess {
    std::string text;
    std::string condition;
    double bound = 0;  // of its magnitude
  };

  std::string text;
  Rep rep = Rep::Value;
  bool is_short_string = false;  // a literal that equals no other string but itself
  bool reads_memory = false;
  Guess guess;
};

// The same value in another form, which must be able to hold it.
std::string convert(const Expr& value, Rep to);

std::string c_call(std::string_view function, const std::vector<std::string>& arguments);
std::string c_list(const std::vector<std::string>& items, std::string_view separator = ", ");
std::string c_infix(const std::string& left, std::string_view op, const std::string& right);
std::string without_parentheses(std::string text);
std::string c_string(std::string_view bytes);
std::string c_double(double value);
std::string indented(std::string_view lines);

// Hands out C identifiers that resemble the source's names and clash with nothing.
class Identifiers {
 public:
  // For names at file scope, which have a prefix.
  std::string unique(std::string_view wanted);
  // For variables and fields.
  std::string local(std::string_view wanted);

 private:
  std::set<std::string> used_;
  std::map<std::string, size_t> numbers_;  // the last that each name was given
};

// Hands out the program's strings. Each is declared in `data` when it is first asked for.
class Literals {
 public:
  Expr of(const std::u16string& text, Identifiers& identifiers, std::string& data);
  // The same where C needs a constant. One wide unit then gets a copy, which must not be compared.
  std::string constant(const std::u16string& text, Identifiers& identifiers, std::string& data);

 private:
  std::map<std::u16string, std::string> names_;
};

}  // namespace silt::native

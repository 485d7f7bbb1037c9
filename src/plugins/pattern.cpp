#include "plugins/pattern.h"

#include <regex>

#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

// The standard library recurses once for each character.
constexpr size_t kLongestText = 500;

}  // namespace

struct Pattern::Compiled {
  std::regex expression;
};

Pattern::Pattern(const std::string& source) {
  try {
    compiled_ = std::make_shared<Compiled>(Compiled{std::regex(source)});
  } catch (const std::regex_error&) {
    throw Unsupported("silt does not read the regular expression " + source);
  }
}

bool Pattern::occurs_in(std::string_view text) const {
  if (text.size() > kLongestText) throw Unsupported("a name is too long to be matched");
  return std::regex_search(text.begin(), text.end(), compiled_->expression);
}

}  // namespace silt::plugins

#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace silt::plugins {

// A JavaScript regular expression from a plugin's options. Copies share it, and threads may.
class Pattern {
 public:
  // Throws Unsupported for syntax newer than ES3's, such as a lookbehind.
  explicit Pattern(const std::string& source);

  bool occurs_in(std::string_view text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace silt::plugins

#pragma once

// What prettier-plugin-tailwindcss does to a list of classes.

#include <string>
#include <vector>

#include "plugins/pattern.h"
#include "plugins/tailwind/class_order.h"
#include "silt/source.h"

namespace silt::plugins {

// Names, and `/patterns/`, as the options `tailwindAttributes` and `tailwindFunctions` give them.
class NameSet {
 public:
  NameSet() = default;
  explicit NameSet(const std::vector<std::string>& entries);

  bool empty() const { return names_.empty() && patterns_.empty(); }
  bool contains(std::string_view name) const;

 private:
  std::vector<std::string> names_;
  std::vector<Pattern> patterns_;
};

struct TailwindOptions {
  NameSet attributes;
  NameSet functions;
  bool preserves_whitespace = false;
  bool preserves_duplicates = false;
};

// A list, and how it meets the text on either side.
struct ClassList {
  enum class Edge : uint8_t {
    Free,    // white space there goes
    Spaced,  // white space there is needed, as in `"a " + b`
    Joined,  // the word there is part of a longer one, as in `p-${size}`
  };

  std::string_view text;
  Edge start = Edge::Free;
  Edge end = Edge::Free;
};

// Each list sorted, with one question to `order` for all of them.
std::vector<std::string> sort_lists(std::span<const ClassList> lists, const TailwindOptions& options,
                                    ClassOrder& order);

}  // namespace silt::plugins

#include "format/markdown/labels.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/markdown/characters.h"

namespace silt::markdown {

void LabelSet::clear() {
  names_.clear();
  entries_.clear();
}

void LabelSet::add(std::string_view label) {
  entries_.push_back(normalise(label));
  sorted_ = false;
}

bool LabelSet::contains(std::string_view label) {
  if (entries_.empty()) return false;
  const auto name_of = [this](Entry entry) { return name(entry); };
  if (!sorted_) std::ranges::sort(entries_, {}, name_of);
  sorted_ = true;
  const Entry wanted = normalise(label);
  const bool found = std::ranges::binary_search(entries_, name(wanted), {}, name_of);
  names_.resize(wanted.start);
  return found;
}

LabelSet::Entry LabelSet::normalise(std::string_view label) {
  const size_t start = names_.size();
  label = strip(label);
  for (size_t offset = 0; offset < label.size();) {
    if (is_space(label[offset])) {
      names_ += ' ';
      offset = skip_spaces(label, offset);
    } else if (static_cast<uint8_t>(label[offset]) < 0x80) {
      names_ += to_lowercase(label[offset++]);
    } else {
      const CodePoint letter = decode_utf8(label, offset);
      if (letter.value == U'\u00DF' || letter.value == U'\u1E9E') {
        names_ += "ss";
      } else {
        append_utf8(names_, fold_case(letter.value));
      }
      offset += letter.bytes;
    }
  }
  return {static_cast<uint32_t>(start), static_cast<uint32_t>(names_.size() - start)};
}

}  // namespace silt::markdown

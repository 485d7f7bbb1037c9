#include "format/markdown/autolinks.h"

#include <algorithm>

#include "format/markdown/characters.h"

namespace silt::markdown {
namespace {

constexpr size_t kMaxScheme = 32;
constexpr size_t kMaxHostLabel = 63;

// uri = letter [a-z0-9+.-]{1,31} ":" [^ <>]* ">"
size_t scan_uri(std::string_view text, size_t start) {
  const size_t colon =
      skip_while(text, start, [](char c) { return is_alphanumeric(c) || is_one_of(c, "+.-"); });
  const size_t size = colon - start;
  if (!is_letter(peek(text, start)) || size < 2 || size > kMaxScheme || peek(text, colon) != ':')
    return kNone;
  const size_t end = skip_while(text, colon, [](char c) { return !is_control(c) && !is_one_of(c, " <>"); });
  return peek(text, end) == '>' ? end + 1 : kNone;
}

// address = name "@" label ("." label)* ">"
size_t scan_address(std::string_view text, size_t start) {
  size_t end = skip_while(text, start,
                          [](char c) { return is_alphanumeric(c) || is_one_of(c, "#$%&'*+-./=?^_`{|}~"); });
  if (end == start || peek(text, end) != '@') return kNone;
  do {
    const size_t label = end + 1;
    end = skip_while(text, label, [](char c) { return is_alphanumeric(c) || c == '-'; });
    if (end == label || end - label > kMaxHostLabel || text[label] == '-' || text[end - 1] == '-')
      return kNone;
  } while (peek(text, end) == '.');
  return peek(text, end) == '>' ? end + 1 : kNone;
}

bool is_in_bare_name(char c) { return is_alphanumeric(c) || is_one_of(c, "+-._"); }

bool is_continuation_byte(char c) { return (static_cast<uint8_t>(c) & 0xC0) == 0x80; }

// A path goes on to white space, less trailing punctuation and then parentheses that it did not open.
size_t end_of_mdx_path(std::string_view text, size_t start) {
  std::string_view path =
      slice(text, start, skip_while(text, start, [](char c) { return !is_space(c) && c != '<'; }));
  path = path.substr(0, path.find_last_not_of("!*,.:?_~") + 1);
  if (path.ends_with(')')) {
    for (auto excess = std::ranges::count(path, ')') - std::ranges::count(path, '('); excess > 0; --excess) {
      path = path.substr(0, path.rfind(')'));
    }
  }
  return start + path.size();
}

}  // namespace

size_t scan_autolink(std::string_view text, size_t offset) {
  const size_t end = scan_uri(text, offset + 1);
  return end != kNone ? end : scan_address(text, offset + 1);
}

std::optional<Span> BareLinks::around(size_t offset, size_t floor) {
  size_t start = offset;
  size_t end = kNone;
  if (text_[offset] == '@') {
    while (start > floor && is_in_bare_name(text_[start - 1])) --start;
    if (start < offset && peek(text_, start - 1) != '/') end = scan_address_host(offset + 1);
  } else if (text_[offset] == ':') {
    while (start > floor && is_letter(text_[start - 1])) --start;
    const bool web =
        has_at_in_any_case(text_, start, "http://") || has_at_in_any_case(text_, start, "https://");
    const size_t host = offset + 3;
    const Traits first = traits_at(text_, host);
    if (web && !first.space() && !first.symbol()) end = scan_path(scan_domain(host));
  } else if (has_at_in_any_case(text_, offset, "www.") && offset + 4 < text_.size() &&
             (offset == 0 || is_one_of(text_[offset - 1], " \t\n(*_[]~"))) {
    end = scan_path(scan_domain(offset));
  }
  if (end == kNone) return std::nullopt;
  return Span{static_cast<uint32_t>(start), static_cast<uint32_t>(end)};
}

std::optional<Span> BareLinks::mdx_url_around(size_t offset, size_t floor) {
  const bool has_scheme = text_[offset] == ':';
  const std::string_view prefix = !has_scheme                                    ? "www."
                                  : to_lowercase(peek(text_, offset - 1)) == 's' ? "https://"
                                                                                 : "http://";
  const size_t start = has_scheme ? offset - prefix.find(':') : offset;
  if (start > offset || start < std::max(floor, no_domain_before_) ||
      !has_at_in_any_case(text_, start, prefix)) {
    return std::nullopt;
  }
  const size_t host = start + prefix.size();
  size_t end = skip_while(text_, host, [](char c) { return is_alphanumeric(c) || is_one_of(c, "-._"); });
  if (text_[end - 1] == '.' && end > host) --end;
  const std::string_view domain = slice(text_, host, end);
  const size_t last_two = domain.substr(0, domain.rfind('.')).rfind('.') + 1;
  if (domain.empty() || domain.find('_', last_two) != kNone) {
    no_domain_before_ = end;
    return std::nullopt;
  }
  return Span{static_cast<uint32_t>(start), static_cast<uint32_t>(end_of_mdx_path(text_, end))};
}

// host = [a-z0-9_-]+ ("." [a-z0-9] [a-z0-9_-]*)+, ending with a letter
size_t BareLinks::scan_address_host(size_t offset) const {
  bool has_dot = false;
  for (;; ++offset) {
    const char c = peek(text_, offset);
    if (c == '.' && is_alphanumeric(peek(text_, offset + 1))) {
      has_dot = true;
    } else if (!is_alphanumeric(c) && c != '-' && c != '_') {
      return has_dot && is_letter(text_[offset - 1]) ? offset : kNone;
    }
  }
}

// A domain has no underscore in its last two parts.
size_t BareLinks::scan_domain(size_t offset) {
  if (offset < no_domain_before_) return kNone;
  bool in_last = false;
  bool in_second_last = false;
  for (;; ++offset) {
    const char c = peek(text_, offset);
    if (c == '.' || c == '_') {
      if (is_trailing(offset)) break;
      if (c == '.') in_second_last = in_last;
      in_last = c == '_';
    } else if (c != '-' && !is_continuation_byte(c)) {
      const Traits traits = traits_at(text_, offset);
      if (traits.space() || traits.symbol()) break;
    }
  }
  if (!in_last && !in_second_last) return offset;
  no_domain_before_ = offset;
  return kNone;
}

// A path goes on to white space, less trailing punctuation and parentheses that it did not open.
size_t BareLinks::scan_path(size_t offset) {
  if (offset == kNone) return kNone;
  size_t open = 0;
  for (; offset < text_.size(); ++offset) {
    const char c = text_[offset];
    if (is_alphanumeric(c) || c == '/' || is_continuation_byte(c)) continue;
    if (c == '(') {
      ++open;
    } else if (c == ')' && open > 0) {
      --open;
    } else if (is_trailing(offset)) {
      break;
    }
  }
  return offset;
}

// Whether there is nothing but punctuation from `offset` to where a link must end.
bool BareLinks::is_trailing(size_t offset) {
  if (offset < not_trailing_before_) return false;
  while (true) {
    const char c = peek(text_, offset);
    if (c == '<' || traits_at(text_, offset).space()) return true;
    if (c == ']' && is_one_of(peek(text_, offset + 1), "([")) return true;
    size_t next = offset + 1;
    if (c == '&') {
      next = skip_while(text_, next, is_letter);
      if (next == offset + 1 || peek(text_, next) != ';') break;
    } else if (!is_one_of(c, "!\"')*,.:;?_~]")) {
      break;
    }
    offset = next;
  }
  not_trailing_before_ = offset;
  return false;
}

}  // namespace silt::markdown

#include "format/css/head.h"

namespace silt::css {

namespace {

// The next byte that may matter to the scan, or the first of the zeros after the text. The ranges take in a
// few more, which saves comparisons.
uint32_t skip_plain(const Sheet& sheet, uint32_t at) {
  return sheet.find_from(at, [](Bytes16 bytes) {
    const Bytes16 brackets = bytes.with_bits(' ').in_range('{', '}');  // and `[`, `\` and `]`
    return (brackets | bytes.in_range(':', ';') | bytes.in_range('\'', ')') | bytes.equals('"') |
            bytes.equals('/') | bytes.equals('@') | bytes.equals('\0'))
        .bits();
  });
}

class HeadScanner {
 public:
  HeadScanner(const Sheet& sheet, uint32_t start, FlatArray<Span>& comments)
      : sheet_(sheet), comments_(comments), start_(start), at_(start) {}

  Head scan() {
    do {
      at_ = skip_plain(sheet_, at_);
    } while (at_ < sheet_.size() && step());
    if (depth_ > 0) refuse({outer_bracket_, outer_bracket_ + 1}, "This bracket is not closed.");
    head_.end = std::min(at_, sheet_.size());
    if (!follows_comment(head_.end)) head_.trailing_comments = Head::kNone;
    return head_;
  }

 private:
  // Passes what starts at the present byte, unless that ends the head.
  bool step() {
    switch (sheet_[at_]) {
      case ';':
        if (depth_ == 0) return false;
        break;
      case ':': note_colon(); break;
      case '@': pass_at_word(); break;
      case '{':
        if (at_ > start_ && sheet_.starts_interpolation(at_ - 1)) {
          return pass_to(sheet_.end_of_interpolation(at_ - 1), "This interpolation is not closed.");
        }
        if (depth_ == 0 && (head_.colon == Head::kNone || !starts_custom_property(sheet_, start_)))
          return false;
        open('}');
        break;
      case '}':
        if (depth_ == 0) return false;
        close();
        break;
      case '(':
        if (pass_address()) return true;
        open(')');
        break;
      case '[': open(']'); break;
      case ')':
      case ']': close(); break;
      case '"':
      case '\'': return pass_to(sheet_.end_of_string(at_), "This string is not closed.");
      case '/':
        if (sheet_.starts_comment(at_)) return pass_comment();
        break;
      case '\\': ++at_; break;
      default: break;
    }
    ++at_;
    return true;
  }

  bool pass_to(uint32_t end, std::string_view fault) {
    if (end == Sheet::kUnclosed) refuse({at_, at_ + 1}, fault);
    at_ = end;
    return true;
  }

  bool pass_comment() {
    const uint32_t start = at_;
    if (!follows_comment(start)) head_.trailing_comments = start;
    pass_to(sheet_.end_of_comment(start), "This comment is not closed.");
    comments_.push_back({start, at_});
    return true;
  }

  bool follows_comment(uint32_t at) const {
    return head_.trailing_comments != Head::kNone && sheet_.skip_spaces(comments_.back().end) == at;
  }

  // url(//example.com/it's;here)
  // In SCSS, the argument may be an expression instead: url(join("a", "b"))
  bool pass_address() {
    constexpr std::string_view kName = "url";
    if (at_ < start_ + kName.size() || is_quote(sheet_[sheet_.skip_spaces(at_ + 1)])) return false;
    if (!equals_in_any_case(sheet_[Span{at_ - static_cast<uint32_t>(kName.size()), at_}], kName))
      return false;
    for (uint32_t end = at_ + 1; end < sheet_.size();) {
      if (sheet_[end] == '(' && sheet_.is_scss()) return false;
      if (sheet_[end] == ')') return pass_to(end + 1, "");
      end = sheet_.starts_interpolation(end) ? sheet_.end_of_interpolation(end)
                                             : end + (sheet_[end] == '\\' ? 2 : 1);
    }
    return pass_to(Sheet::kUnclosed, "This bracket is not closed.");
  }

  // A colon is part of a word that starts with `@`, so `a-${b}: c` in a template is no declaration.
  void pass_at_word() {
    while (is_name_part(sheet_[at_ + 1]) || sheet_[at_ + 1] == ':') ++at_;
  }

  void note_colon() {
    if (depth_ > 0 || at_ == start_) return;
    if (head_.colon == Head::kNone) {
      head_.colon = at_;
    } else if (head_.second_colon == Head::kNone) {
      head_.second_colon = at_;
    }
  }

  void open(char closer) {
    if (depth_ == 0) outer_bracket_ = at_;
    check_depth(depth_ + 1, at_);
    closers_[depth_++] = closer;
  }

  // A bracket that closes nothing is text, and so is a `[` that is still open at a `)`.
  void close() {
    if (sheet_[at_] == ')' && depth_ > 1 && closers_[depth_ - 1] == ']' && closers_[depth_ - 2] == ')')
      --depth_;
    if (depth_ > 0 && closers_[depth_ - 1] == sheet_[at_]) --depth_;
  }

  const Sheet& sheet_;
  FlatArray<Span>& comments_;
  uint32_t start_;
  uint32_t at_;
  Head head_;
  uint32_t depth_ = 0;
  uint32_t outer_bracket_ = 0;
  std::array<char, kMostDepth> closers_;
};

}  // namespace

Head scan_head(const Sheet& sheet, uint32_t start, FlatArray<Span>& comments) {
  return HeadScanner(sheet, start, comments).scan();
}

}  // namespace silt::css

#include "workspace/diff.h"

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "base/unicode.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

// A text's lines with their line ends. Equal lines of the two texts have equal numbers.
struct Lines {
  std::vector<std::string_view> text;
  std::vector<uint32_t> numbers;
  std::vector<bool> changed;

  Lines(std::string_view all, std::unordered_map<std::string_view, uint32_t>& known) {
    while (!all.empty()) {
      text.push_back(all.substr(0, std::min(all.find('\n'), all.size() - 1) + 1));
      all.remove_prefix(text.back().size());
      numbers.push_back(known.try_emplace(text.back(), known.size()).first->second);
    }
    changed.assign(text.size(), true);
  }
};

// Myers's greedy search for the shortest edit, stopped after a fixed number of edits and taken up again from
// the furthest point reached. Formatting may change every line, and the full search is then quadratic.
class LineMatcher {
 public:
  LineMatcher(Lines& before, Lines& after, size_t distinct) : before_(before), after_(after) {
    keep_shared(before, after, distinct, left_);
    keep_shared(after, before, distinct, right_);
  }

  void clear_unchanged() {
    while (x_ < std::ssize(left_) && y_ < std::ssize(right_)) advance();
  }

 private:
  static constexpr ptrdiff_t kMaxEdits = 256;

  // A line that only one text has cannot match, so it stays out of the search.
  static void keep_shared(const Lines& lines, const Lines& other, size_t distinct,
                          std::vector<uint32_t>& kept) {
    std::vector<bool> in_other(distinct);
    for (const uint32_t number : other.numbers) in_other[number] = true;
    for (uint32_t i = 0; i < lines.numbers.size(); ++i) {
      if (in_other[lines.numbers[i]]) kept.push_back(i);
    }
  }

  // The furthest x on the diagonal x - y = k after some edits, both counted from (x_, y_).
  ptrdiff_t& reach(ptrdiff_t edits, ptrdiff_t k) {
    return reach_[static_cast<size_t>(edits * edits + edits + k)];
  }
  bool comes_by_insertion(ptrdiff_t edits, ptrdiff_t k) {
    return k == -edits || (k != edits && reach(edits - 1, k - 1) < reach(edits - 1, k + 1));
  }
  ptrdiff_t start_of_match(ptrdiff_t edits, ptrdiff_t k) {
    if (edits == 0) return 0;
    return comes_by_insertion(edits, k) ? reach(edits - 1, k + 1) : reach(edits - 1, k - 1) + 1;
  }
  uint32_t left(ptrdiff_t x) const { return left_[static_cast<size_t>(x_ + x)]; }
  uint32_t right(ptrdiff_t y) const { return right_[static_cast<size_t>(y_ + y)]; }

  void advance() {
    const ptrdiff_t width = std::ssize(left_) - x_;
    const ptrdiff_t height = std::ssize(right_) - y_;
    for (ptrdiff_t edits = 0;; ++edits) {
      reach_.resize(static_cast<size_t>((edits + 1) * (edits + 1)));
      ptrdiff_t best = -edits;
      for (ptrdiff_t k = -edits; k <= edits; k += 2) {
        ptrdiff_t x = start_of_match(edits, k);
        while (x < width && x - k < height && before_.numbers[left(x)] == after_.numbers[right(x - k)]) ++x;
        reach(edits, k) = x;
        if (x >= width && x - k >= height) return accept(edits, k);
        if (2 * x - k > 2 * reach(edits, best) - best) best = k;
      }
      if (edits == kMaxEdits) return accept(edits, best);
    }
  }

  void accept(ptrdiff_t edits, ptrdiff_t k) {
    const ptrdiff_t end_x = reach(edits, k);
    const ptrdiff_t end_y = end_x - k;
    for (; edits >= 0; --edits) {
      for (ptrdiff_t x = start_of_match(edits, k); x < reach(edits, k); ++x) {
        before_.changed[left(x)] = false;
        after_.changed[right(x - k)] = false;
      }
      if (edits > 0) k += comes_by_insertion(edits, k) ? 1 : -1;
    }
    x_ += end_x;
    y_ += end_y;
  }

  Lines& before_;
  Lines& after_;
  std::vector<uint32_t> left_;
  std::vector<uint32_t> right_;
  std::vector<ptrdiff_t> reach_;
  ptrdiff_t x_ = 0;
  ptrdiff_t y_ = 0;
};

// A line of the diff, with the number of lines that come before it in each text.
struct Row {
  char sign;
  std::string_view text;
  size_t before;
  size_t after;
};

std::vector<Row> rows_of(const Lines& before, const Lines& after) {
  std::vector<Row> rows;
  for (size_t x = 0, y = 0; x < before.text.size() || y < after.text.size();) {
    const char sign = x < before.text.size() && before.changed[x] ? '-'
                      : y < after.text.size() && after.changed[y] ? '+'
                                                                  : ' ';
    rows.push_back({sign, sign == '+' ? after.text[y] : before.text[x], x, y});
    if (sign != '+') ++x;
    if (sign != '-') ++y;
  }
  return rows;
}

Row row_after(const Row& last) {
  return {' ', {}, last.before + (last.sign != '+' ? 1 : 0), last.after + (last.sign != '-' ? 1 : 0)};
}

std::vector<Row> compare_lines(std::string_view before, std::string_view after) {
  std::unordered_map<std::string_view, uint32_t> known;
  Lines old_lines(before, known);
  Lines new_lines(after, known);
  LineMatcher(old_lines, new_lines, known.size()).clear_unchanged();
  return rows_of(old_lines, new_lines);
}

std::string line_range(size_t skipped, size_t count) {
  return concat(std::to_string(count == 0 ? skipped : skipped + 1), ',', std::to_string(count));
}

// As Git writes a name with control characters: in quotes, with an octal escape for each byte that is not
// plain.
std::string quoted_if_needed(const std::string& name) {
  bool has_control = false;
  for (size_t at = 0; at < name.size(); at += decode_utf8(name, at).bytes)
    has_control |= is_control(decode_utf8(name, at).value);
  if (!has_control) return name;
  std::string out = "\"";
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~' && c != '"' && c != '\\') {
      out += c;
    } else {
      append(out, '\\', std::to_string(byte >> 6), std::to_string(byte >> 3 & 7), std::to_string(byte & 7));
    }
  }
  return out + '"';
}

}  // namespace

std::vector<ChangedLines> changed_lines(std::string_view before, std::string_view after) {
  std::vector<ChangedLines> changes;
  ChangedLines run;
  const auto end_run = [&](size_t kept) {
    if (run.before.size() + run.after.size() > 0) changes.push_back(run);
    run.before.start = run.before.end += static_cast<uint32_t>(kept);
    run.after.start = run.after.end += static_cast<uint32_t>(kept);
  };
  for (const Row& row : compare_lines(before, after)) {
    if (row.sign == ' ') {
      end_run(row.text.size());
    } else {
      (row.sign == '-' ? run.before : run.after).end += static_cast<uint32_t>(row.text.size());
    }
  }
  end_run(0);
  return changes;
}

std::string unified_diff(std::string_view path, std::string_view before, std::string_view after, bool color) {
  constexpr size_t kContext = 3;
  const std::vector<Row> rows = compare_lines(before, after);

  std::string out;
  const auto add_line = [&](std::string_view style, const auto&... parts) {
    const bool styled = color && !style.empty();
    append(out, styled ? style : "", parts..., styled ? "\033[0m\n" : "\n");
  };
  // A tab ends a name that has spaces.
  const std::string_view name_end = path.find(' ') == std::string_view::npos ? "" : "\t";
  add_line("\033[1m", "--- ", quoted_if_needed(concat("a/", path)), name_end);
  add_line("\033[1m", "+++ ", quoted_if_needed(concat("b/", path)), name_end);
  for (size_t at = 0; at < rows.size(); ++at) {
    if (rows[at].sign == ' ') continue;
    const size_t first = at - std::min(at, kContext);
    for (size_t next = at + 1; next < rows.size() && next <= at + 2 * kContext + 1; ++next) {
      if (rows[next].sign != ' ') at = next;
    }
    const size_t end = std::min(at + 1 + kContext, rows.size());
    const Row limit = end < rows.size() ? rows[end] : row_after(rows.back());
    add_line("\033[36m", "@@ -", line_range(rows[first].before, limit.before - rows[first].before), " +",
             line_range(rows[first].after, limit.after - rows[first].after), " @@");
    for (size_t i = first; i < end; ++i) {
      const auto& [sign, text, old_place, new_place] = rows[i];
      add_line(sign == '-'   ? "\033[31m"
               : sign == '+' ? "\033[32m"
                             : "",
               sign, text.substr(0, text.find('\n')));
      if (!text.ends_with('\n')) out += "\\ No newline at end of file\n";
    }
  }
  return out;
}

}  // namespace silt::workspace

#include "plugins/imports/ianvs.h"

#include <charconv>
#include <map>

#include "plugins/collation.h"
#include "plugins/imports/hoisting.h"
#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

using Group = IanvsSorter::Group;
using Rules = IanvsSorter::Rules;

constexpr std::string_view kTypes = "<TYPES>";

Group read_group(const std::string& entry) {
  if (entry.find_first_not_of(' ') == std::string::npos) return {Group::Kind::BlankLine};
  if (entry == "<BUILTIN_MODULES>") return {Group::Kind::Builtin};
  if (entry == "<THIRD_PARTY_MODULES>") return {Group::Kind::ThirdParty};
  if (entry == kTypes) return {Group::Kind::Types};
  if (entry.starts_with(kTypes)) return {Group::Kind::Types, Pattern(entry.substr(kTypes.size()))};
  return {Group::Kind::Values, Pattern(entry)};
}

// TypeScript has `import { type A }` from 4.5 on.
bool has_inline_types(std::string_view version) {
  constexpr std::pair<int, int> kFirst = {4, 5};
  std::pair<int, int> number;
  const char* end = version.data() + version.size();
  const char* dot = std::from_chars(version.data(), end, number.first).ptr;
  if (dot == end || std::from_chars(dot + 1, end, number.second).ptr == end)
    throw Unsupported("importOrderTypeScriptVersion is not a whole version");
  return number >= kFirst;
}

// An import, with those that were merged into it.
struct Entry {
  Declaration declaration;
  std::vector<Declaration> merged;
  bool is_fixed = false;  // others are not sorted across it
  bool has_heading = false;
  bool is_gone = false;
  bool is_split = false;
};

// A comment on an import's last line stays with it, and the last of a run leaves later lines to the code.
void claim_trailing_comments(const Source& source, std::vector<Declaration>& imports) {
  for (size_t i = 0; i < imports.size(); ++i) {
    Declaration& declaration = imports[i];
    const Node node = declaration.node;
    uint32_t end = source.skip_space(node.end());
    for (Comments next; !(next = source.comments_in({end, end + 1})).empty();)
      end = source.skip_space(next[0].span.end);
    declaration.trailing = source.on_line_of(node.end(), source.comments_in({node.end(), end}));
    const bool is_followed = i + 1 < imports.size() && imports[i + 1].node.start() == end;
    // import {⏎a,⏎} from "a"; // note
    if (source.breaks(node.start(), node.end()) > 0) declaration.trailing = {};
    if (is_followed) imports[i + 1].leading = imports[i + 1].leading.subspan(declaration.trailing.size());
    for (const Comment& comment : declaration.trailing) {
      if (source.breaks(comment.span.start, comment.span.end) > 0)
        throw Unsupported("a comment of several lines follows an import");
    }
  }
}

bool is_fixed(const Rules& rules, const Source& source, const Declaration& declaration) {
  if (!declaration.leading.empty() && comment_body(source, declaration.leading.back()) == "prettier-ignore")
    return true;
  const auto is_safe = [&](const Pattern& pattern) { return pattern.occurs_in(declaration.module); };
  return declaration.is_bare() && std::ranges::none_of(rules.safe_side_effects, is_safe);
}

bool try_merge(const Source& source, Entry& into, Entry& from) {
  Declaration& target = into.declaration;
  Declaration& added = from.declaration;
  const bool has_default_type =
      (target.is_type && target.default_name) || (added.is_type && added.default_name);
  if (target.namespace_name || added.namespace_name || (target.default_name && added.default_name) ||
      has_default_type)
    return false;
  if (attributes_of(source, target) != attributes_of(source, added))
    throw Unsupported("two imports of one module have different attributes");
  const auto is_block = [](const Comment& comment) { return comment.style == Comment::Style::Block; };
  if (added.has_inner_comments() || !added.trailing.empty() || std::ranges::any_of(added.leading, is_block))
    throw Unsupported("an import that is merged has a comment");
  if (target.is_type != added.is_type) {
    for (Specifier& specifier : (target.is_type ? target : added).specifiers) specifier.is_type = true;
    target.is_type = false;
  }
  if (added.default_name) target.default_name = added.default_name;
  target.specifiers.insert(target.specifiers.end(), added.specifiers.begin(), added.specifiers.end());
  target.is_changed = true;
  into.merged.push_back(added);
  into.merged.insert(into.merged.end(), from.merged.begin(), from.merged.end());
  from.is_gone = true;
  return true;
}

// Merges each import into the first one of its module in its run, or the first that is as much a type as it
// is.
void merge(const Source& source, std::vector<Entry>& entries, bool mixes_types_and_values) {
  std::map<std::pair<std::string_view, bool>, Entry*> firsts;
  for (Entry& entry : entries) {
    const Declaration& declaration = entry.declaration;
    if (entry.is_fixed) firsts.clear();
    if (entry.is_fixed || declaration.is_bare()) continue;
    const bool is_apart = declaration.is_type && !mixes_types_and_values;
    const auto [first, is_new] = firsts.try_emplace({declaration.module, is_apart}, &entry);
    if (!is_new) try_merge(source, *first->second, entry);
  }
  std::erase_if(entries, [](const Entry& entry) { return entry.is_gone; });
}

// import { a, type B } from "m"  →  import { a } from "m"; import type { B } from "m"
std::vector<Entry> split_off_types(std::vector<Entry> entries) {
  std::vector<Entry> split;
  for (Entry& entry : entries) {
    Declaration& values = entry.declaration;
    const auto types = static_cast<size_t>(std::ranges::count_if(values.specifiers, &Specifier::is_type));
    const bool is_mixed = types > 0 && (types < values.specifiers.size() || values.default_name);
    if (entry.is_fixed || !is_mixed) {
      split.push_back(std::move(entry));
      continue;
    }
    if (values.has_inner_comments() || !values.leading.empty() || !values.trailing.empty() ||
        entry.has_heading)
      throw Unsupported("an import that is split has a comment");
    Declaration only_types = {
        .node = values.node, .module = values.module, .is_type = true, .is_changed = true};
    for (Specifier specifier : values.specifiers) {
      if (std::exchange(specifier.is_type, false)) only_types.specifiers.push_back(specifier);
    }
    std::erase_if(values.specifiers, [](const Specifier& specifier) { return specifier.is_type; });
    values.has_braces = false;
    values.is_changed = true;
    entry.is_split = true;
    split.push_back(std::move(entry));
    split.push_back({.declaration = std::move(only_types), .is_split = true});
  }
  return split;
}

size_t group_of(const Rules& rules, const Declaration& declaration) {
  const bool is_type = declaration.is_type && rules.has_type_groups;
  const auto first_where = [&](auto test) {
    return static_cast<size_t>(std::ranges::find_if(rules.groups, test) - rules.groups.begin());
  };
  size_t found = first_where([&](const Group& group) {
    if (group.kind == Group::Kind::Builtin)
      return !is_type && (is_builtin_module(declaration.module) || declaration.module == "node:test");
    return group.pattern && (group.kind == Group::Kind::Types) == is_type &&
           group.pattern->occurs_in(declaration.module);
  });
  if (found == rules.groups.size() && is_type)
    found =
        first_where([](const Group& group) { return group.kind == Group::Kind::Types && !group.pattern; });
  if (found == rules.groups.size())
    found = first_where([](const Group& group) { return group.kind == Group::Kind::ThirdParty; });
  return found;
}

class Writer {
 public:
  Writer(const Rules& rules, const Source& source, std::string& out)
      : rules_(rules), source_(source), out_(out) {}

  void write_fixed(std::span<Entry> run) {
    if (rules_.has_blank_lines && has_written_ && run[0].declaration.leading.empty()) end_paragraph(out_);
    for (const Entry& entry : run) write(entry);
    if (rules_.has_blank_lines) end_paragraph(out_);
  }

  void write_sorted(std::span<Entry> run) {
    const auto compare = rules_.case_sensitive ? compare_by_words_and_numbers : compare_naturally;
    std::vector<std::vector<Entry*>> groups(rules_.groups.size());
    for (Entry& entry : run) {
      groups[group_of(rules_, entry.declaration)].push_back(&entry);
      sort_specifiers(entry.declaration, [&](const Specifier& a, const Specifier& b) {
        return a.is_type != b.is_type ? a.is_type <=> b.is_type : compare(a.second, b.second);
      });
    }
    bool has_started = false;
    for (size_t i = 0; i < groups.size(); ++i) {
      if (rules_.groups[i].kind == Group::Kind::BlankLine && has_started) end_paragraph(out_);
      std::ranges::stable_sort(groups[i], [&](const Entry* a, const Entry* b) {
        return std::is_lt(compare(a->declaration.module, b->declaration.module));
      });
      for (const Entry* entry : groups[i]) write(*entry);
      has_started |= !groups[i].empty();
    }
  }

  // The comments that the file starts with, and where its first import was.
  void write_heading(Comments comments, uint32_t end) {
    if (comments.empty()) return;
    const bool starts_file = out_.empty() && source_.start() == 0;
    source_.write_leading(out_, comments.first(comments.size() - 1), comments.back().span.start);
    out_.append(source_.text(comments.back().span)).append("\n");
    may_part_heading_ = starts_file;
    has_gap_after_heading_ = source_.breaks(comments.back().span.end, end) > 1;
    if (starts_file && rules_.groups.front().kind == Group::Kind::BlankLine) end_paragraph(out_);
  }

 private:
  bool has_own_line_comment(const Declaration& declaration) const {
    return !declaration.leading.empty() &&
           source_.breaks(declaration.leading.front().span.start, declaration.node.start()) > 0;
  }

  // After a comment, a blank line stands for any lines that were between it and the next import.
  bool needs_gap(const Entry& entry) const {
    const Node node = entry.declaration.node;
    if (entry.is_split) return false;
    if (!has_written_)
      return may_part_heading_ && (has_gap_after_heading_ || has_own_line_comment(entry.declaration));
    return trailing_end_ && *trailing_end_ < node.start() && source_.breaks(*trailing_end_, node.start()) > 1;
  }

  // The comments of merged imports follow the first one's.
  void write_leading(const Entry& entry) {
    std::vector<Comment> comments(entry.declaration.leading.begin(), entry.declaration.leading.end());
    for (const Declaration& merged : entry.merged)
      comments.insert(comments.end(), merged.leading.begin(), merged.leading.end());
    if (comments.empty()) return;
    const uint32_t start = entry.declaration.node.start();
    std::ranges::sort(comments, {}, [](const Comment& comment) { return comment.span.start; });
    source_.write_leading(out_, comments,
                          comments.back().span.end > start ? comments.back().span.end + 1 : start);
  }

  void write(const Entry& entry) {
    const Declaration& declaration = entry.declaration;
    if (needs_gap(entry)) end_paragraph(out_);
    write_leading(entry);
    write_declaration(out_, source_, declaration);
    source_.write_trailing(out_, declaration.trailing);
    out_ += '\n';
    has_written_ = true;
    trailing_end_ =
        declaration.trailing.empty() ? std::nullopt : std::optional(declaration.trailing.back().span.end);
  }

  const Rules& rules_;
  const Source& source_;
  std::string& out_;
  bool has_written_ = false;
  bool may_part_heading_ = false;
  bool has_gap_after_heading_ = false;
  std::optional<uint32_t> trailing_end_;  // of the comment after the last import written
};

// Takes the comments on the lines before the first import from it.
Comments take_heading(const Source& source, Declaration& first) {
  size_t count = first.leading.size();
  while (count > 0 && source.breaks(first.leading[count - 1].span.end, first.node.start()) == 0) --count;
  const Comments heading = first.leading.first(count);
  first.leading = first.leading.subspan(count);
  return heading;
}

}  // namespace

IanvsSorter::IanvsSorter(const IanvsOptions& options) {
  std::vector<Group>& groups = rules_.groups;
  for (const std::string& entry : options.import_order) groups.push_back(read_group(entry));
  const auto has = [&](Group::Kind kind) {
    return std::ranges::find(groups, kind, &Group::kind) != groups.end();
  };
  for (const Group::Kind implied : {Group::Kind::ThirdParty, Group::Kind::Builtin}) {
    if (groups.empty() || has(implied)) continue;
    groups.insert(groups.begin() + (groups[0].kind == Group::Kind::BlankLine ? 1 : 0), {implied});
  }
  for (const std::string& entry : options.safe_side_effects) rules_.safe_side_effects.emplace_back(entry);
  rules_.has_type_groups = has(Group::Kind::Types);
  rules_.has_blank_lines = has(Group::Kind::BlankLine);
  rules_.mixes_types_and_values = has_inline_types(options.typescript_version) && !rules_.has_type_groups;
  rules_.case_sensitive = options.case_sensitive;
}

void IanvsSorter::sort(const Tree& tree, Edits& edits) const {
  const Source source(tree);
  TopImports top = read_top_imports(source);
  if (rules_.groups.empty() || top.imports.empty()) return;
  claim_trailing_comments(source, top.imports);
  std::vector<Entry> entries;
  std::vector<Span> taken;
  for (Declaration& declaration : top.imports) {
    taken.push_back(span_with_comments(declaration));
    const bool fixed = is_fixed(rules_, source, declaration);
    entries.push_back({.declaration = std::move(declaration), .is_fixed = fixed});
  }

  // Directives come first, without blank lines between them.
  std::string text;
  uint32_t place = source.start();
  for (const Node directive : top.directives) {
    source.write_leading(text, source.comments_in({place, directive.start()}), directive.start());
    text.append(directive.source()).append("\n");
    place = directive.end();
  }
  if (top.directives.size() > 1 && !source.comments_in({top.directives.front().end(), place}).empty())
    throw Unsupported("a comment stands between directives");
  end_paragraph(text);
  if (!top.directives.empty()) taken.insert(taken.begin(), {source.skip_space(source.start()), place});

  Declaration& first = entries.front().declaration;
  const Comments heading = take_heading(source, first);
  if (source.start() > 0 && text.empty() && !heading.empty() &&
      source.breaks(source.start(), heading[0].span.start) > 0)
    text += '\n';
  Writer writer(rules_, source, text);
  writer.write_heading(heading, first.node.start());
  entries.front().has_heading = !heading.empty();

  merge(source, entries, false);
  if (rules_.has_type_groups) entries = split_off_types(std::move(entries));
  if (rules_.mixes_types_and_values) merge(source, entries, true);
  for (auto start = entries.begin(); start != entries.end();) {
    const auto end = std::find_if(start, entries.end(),
                                  [&](const Entry& entry) { return entry.is_fixed != start->is_fixed; });
    if (start->is_fixed) {
      writer.write_fixed({start, end});
    } else {
      writer.write_sorted({start, end});
    }
    start = end;
  }
  hoist(edits, source, source.start(), std::move(text), taken);
}

}  // namespace silt::plugins

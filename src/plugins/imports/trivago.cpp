#include "plugins/imports/trivago.h"

#include <set>

#include "base/text.h"
#include "base/unicode.h"
#include "plugins/collation.h"
#include "plugins/imports/hoisting.h"
#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

using Group = TrivagoSorter::Group;
using Groups = std::span<const Group>;

constexpr std::string_view kTypes = "<TS_TYPES>";

Group read_group(const std::string& entry) {
  if (entry == "<SEPARATOR>") return {Group::Kind::Separator};
  if (entry == "<BUILTIN_MODULES>") return {Group::Kind::Builtin};
  if (entry == "<THIRD_PARTY_MODULES>") return {Group::Kind::ThirdParty};
  if (entry == "<THIRD_PARTY_TS_TYPES>") return {Group::Kind::ThirdPartyTypes};
  if (entry.starts_with(kTypes)) return {Group::Kind::Types, Pattern(entry.substr(kTypes.size()))};
  return {Group::Kind::Values, Pattern(entry)};
}

// The size of `groups` if there is none.
size_t first_group(Groups groups, Group::Kind kind, std::string_view module = {}) {
  const auto matches = [&](const Group& group) {
    return group.kind == kind && (!group.pattern || group.pattern->occurs_in(module));
  };
  return static_cast<size_t>(std::ranges::find_if(groups, matches) - groups.begin());
}

size_t group_of(Groups groups, const Declaration& declaration) {
  size_t found = groups.size();
  const auto fall_back_on = [&](Group::Kind kind) {
    if (found == groups.size()) found = first_group(groups, kind, declaration.module);
  };
  if (is_builtin_module(declaration.module)) fall_back_on(Group::Kind::Builtin);
  if (declaration.is_type) fall_back_on(Group::Kind::Types);
  fall_back_on(Group::Kind::Values);
  if (declaration.is_type) fall_back_on(Group::Kind::ThirdPartyTypes);
  fall_back_on(Group::Kind::ThirdParty);
  return found;
}

std::weak_ordering compare_names(const TrivagoOptions& options, std::string_view a, std::string_view b) {
  if (!options.case_insensitive) return compare_by_runs(a, b);
  const auto lower = [](std::string_view name) {
    std::string text(name);
    make_lowercase(text);
    return text;
  };
  return compare_by_runs(lower(a), lower(b));
}

std::weak_ordering compare_imports(const TrivagoOptions& options, const Declaration& a,
                                   const Declaration& b) {
  if (options.group_namespace_specifiers && bool(a.namespace_name) != bool(b.namespace_name))
    return bool(b.namespace_name) <=> bool(a.namespace_name);
  if (options.sort_by_length == TrivagoOptions::ByLength::No)
    return compare_names(options, a.module, b.module);
  const size_t x = utf16_length(a.node.source());
  const size_t y = utf16_length(b.node.source());
  if (x == y) return compare_by_locale(a.module, b.module);
  return options.sort_by_length == TrivagoOptions::ByLength::Ascending ? x <=> y : y <=> x;
}

// A comment after a specifier goes before the next one.
void pass_on_comments(Declaration& declaration) {
  std::vector<Specifier>& list = declaration.specifiers;
  for (size_t i = 0; i + 1 < list.size(); ++i) {
    if (list[i].trailing.empty()) continue;
    if (list[i].trailing.back().style != Comment::Style::Line)
      throw Unsupported("a comment follows a specifier");
    list[i + 1].leading = {list[i].trailing.data(), list[i].trailing.size() + list[i + 1].leading.size()};
    list[i].trailing = {};
    declaration.is_changed = true;
  }
}

// In the order in which they are written, where null is a blank line.
using Lines = std::vector<Declaration*>;

void add_sorted(Lines& lines, const TrivagoOptions& options, Groups groups, std::span<Declaration> run) {
  std::vector<Lines> members(groups.size());
  for (Declaration& declaration : run) {
    members[group_of(groups, declaration)].push_back(&declaration);
    if (!options.sort_specifiers) continue;
    sort_specifiers(declaration, [&](const Specifier& a, const Specifier& b) {
      return compare_names(options, a.second, b.second);
    });
  }
  const bool has_separators = first_group(groups, Group::Kind::Separator) < groups.size();
  for (size_t i = 0; i < groups.size(); ++i) {
    std::ranges::stable_sort(members[i], [&](const Declaration* a, const Declaration* b) {
      return std::is_lt(compare_imports(options, *a, *b));
    });
    lines.insert(lines.end(), members[i].begin(), members[i].end());
    const bool ends_group = has_separators ? groups[i].kind == Group::Kind::Separator : !members[i].empty();
    if (options.separation && ends_group && !lines.empty()) lines.push_back(nullptr);
  }
}

bool is_left_alone(const Source& source, const std::vector<Declaration>& imports) {
  const auto says_so = [&](const Comment& comment) {
    return comment_body(source, comment) == "sort-imports-ignore";
  };
  const auto has_comment = [&](const Declaration& declaration) {
    return std::ranges::any_of(declaration.leading, says_so);
  };
  return imports.empty() || std::ranges::any_of(imports, has_comment) ||
         std::ranges::any_of(source.comments_in({0, source.statements().front().start()}), says_so);
}

}  // namespace

TrivagoSorter::TrivagoSorter(TrivagoOptions options) : options_(std::move(options)) {
  std::set<std::string_view> seen;
  for (const std::string& entry : options_.import_order) {
    groups_.push_back(read_group(entry));
    if (!seen.insert(entry).second && groups_.back().kind != Group::Kind::Separator)
      throw Unsupported("importOrder has an entry twice");
  }
  if (first_group(groups_, Group::Kind::ThirdParty) == groups_.size())
    groups_.insert(groups_.begin(), {Group::Kind::ThirdParty});
}

void TrivagoSorter::sort(const Tree& tree, Edits& edits) const {
  const Source source(tree);
  TopImports top = read_top_imports(source);
  std::vector<Declaration>& imports = top.imports;
  if (is_left_alone(source, imports)) return;
  std::vector<Span> taken;
  for (Declaration& declaration : imports) {
    taken.push_back(span_with_comments(declaration));
    pass_on_comments(declaration);
  }

  Lines lines;
  const auto is_fixed = [&](const Declaration& declaration) {
    return !options_.side_effects && declaration.is_bare();
  };
  for (auto start = imports.begin(); start != imports.end();) {
    const auto end = std::find_if(
        start, imports.end(), [&](const Declaration& each) { return is_fixed(each) != is_fixed(*start); });
    if (is_fixed(*start)) {
      for (auto each = start; each != end; ++each) lines.push_back(&*each);
    } else {
      add_sorted(lines, options_, groups_, {start, end});
    }
    if (options_.separation) lines.push_back(nullptr);
    start = end;
  }

  // The comments of the file's first import go to whichever import is first now, each on a line of its own.
  std::string text;
  const auto write_lines = [&](Comments comments) {
    for (const Comment& comment : comments) text.append(source.text(comment.span)).append("\n");
  };
  const Comments heading = std::exchange(imports.front().leading, {});
  write_lines(heading);
  if (!heading.empty()) write_lines(std::exchange(lines.front()->leading, {}));
  for (const Declaration* line : lines) {
    if (line == nullptr) {
      end_paragraph(text);
      continue;
    }
    source.write_leading(text, line->leading, line->node.start());
    write_declaration(text, source, *line);
    text += '\n';
  }

  const bool starts_file =
      source.statements()[static_cast<uint32_t>(top.directives.size())] == imports.front().node;
  if (!starts_file && !top.directives.empty())
    throw Unsupported("code stands between directives and imports");
  hoist(edits, source, starts_file ? taken.front().start : source.start(), std::move(text), taken);
}

}  // namespace silt::plugins

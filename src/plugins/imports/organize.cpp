#include "plugins/imports/organize.h"

#include <set>

#include "plugins/imports/unused.h"
#include "plugins/unsupported.h"
#include "syntax/cooked.h"

namespace silt::plugins {

namespace {

using Run = std::span<Declaration>;

struct Organizer {
  const Source& source;
  Edits& edits;
  NameOrder module_order;
  NameOrder import_order;  // of specifiers
  NameOrder export_order;
  const ImportUses* uses;  // null if unused imports stay
  // The modules that the file adds to with `declare module`, whose imports stay.
  std::set<std::string> augmented;
};

bool is_export_list(Node node) {
  return node.is<ExportNamedDeclaration>() && !node.as<ExportNamedDeclaration>().declaration();
}

Declaration read(const Source& source, Node node) {
  if (!node.is<ExportAllDeclaration>()) return read_declaration(source, node);
  return {.node = node, .module = cooked_name(node.as<ExportAllDeclaration>().source())};
}

// Whether two line breaks outside comments stand between two statements.
bool are_apart(const Source& source, uint32_t start, uint32_t end) {
  size_t breaks = source.breaks(start, end);
  for (const Comment& comment : source.comments_in({start, end}))
    breaks -= source.breaks(comment.span.start, comment.span.end);
  return breaks > 1;
}

// The statements that `wanted` picks, each with its comments. `splits` says whether another statement ends a
// paragraph.
template <class Wanted, class Splits>
std::vector<Paragraph> read_paragraphs(const Source& source, NodeList statements, uint32_t end, Wanted wanted,
                                       Splits splits) {
  std::vector<Paragraph> paragraphs;
  bool is_open = false;
  for (uint32_t i = 0; i < statements.size(); ++i) {
    const Node statement = statements[i];
    if (!wanted(statement)) {
      is_open &= !splits(statement);
      continue;
    }
    Declaration declaration = read(source, statement);
    const uint32_t next = i + 1 < statements.size() ? statements[i + 1].start() : end;
    declaration.trailing = source.on_line_of(statement.end(), source.comments_in({statement.end(), next}));
    if (is_open && !are_apart(source, statements[i - 1].end(), statement.start())) {
      const Comments before = source.comments_in({statements[i - 1].end(), statement.start()});
      declaration.leading = before.subspan(source.on_line_of(statements[i - 1].end(), before).size());
    } else {
      paragraphs.emplace_back();
    }
    paragraphs.back().push_back(std::move(declaration));
    is_open = true;
  }
  return paragraphs;
}

// Whether anything is left of the import.
bool remove_unused(const Organizer& organizer, Declaration& declaration) {
  if (declaration.is_bare()) return true;
  Declaration used = declaration;
  const auto is_unused = [&](Node name) { return name && !organizer.uses->is_used(name); };
  for (Node* name : {&used.default_name, &used.namespace_name}) {
    used.is_changed |= is_unused(*name);
    if (is_unused(*name)) *name = {};
  }
  used.is_changed |=
      std::erase_if(used.specifiers, [&](const Specifier& each) { return is_unused(each.binding); }) > 0;
  if (used.is_bare()) return organizer.augmented.contains(declaration.module);
  used.is_changed |= used.has_braces && used.specifiers.empty();
  used.has_braces = !used.specifiers.empty();
  declaration = std::move(used);
  return true;
}

void refuse_to_lose_comments(const Declaration& merged) {
  if (!merged.leading.empty() || !merged.trailing.empty() || merged.has_stray_comment ||
      !merged.closing.empty())
    throw Unsupported("an import or export that is merged has a comment");
}

// One declaration with the default names and the specifiers of all of `parts`, or two if that is a type's.
void merge_named(const Organizer& organizer, const std::vector<Declaration*>& parts, Paragraph& out) {
  if (parts.empty()) return;
  const auto has_default = [](const Declaration* each) { return bool(each->default_name); };
  const auto defaults = std::ranges::count_if(parts, has_default);
  const Declaration* host = defaults > 0 ? *std::ranges::find_if(parts, has_default) : parts.front();
  Declaration merged = *host;
  const NameOrder& order =
      host->node.is<ImportDeclaration>() ? organizer.import_order : organizer.export_order;
  if (parts.size() > 1) {
    merged.specifiers.clear();
    merged.is_changed = true;
    for (const Declaration* part : parts) {
      if (part != host) refuse_to_lose_comments(*part);
      const Node name = part->default_name;
      if (name && defaults > 1)
        merged.specifiers.push_back({.first = "default", .second = name.source(), .binding = name});
    }
    if (defaults > 1) merged.default_name = {};
    for (const Declaration* part : parts)
      merged.specifiers.insert(merged.specifiers.end(), part->specifiers.begin(), part->specifiers.end());
    merged.has_braces = !merged.default_name;
  }
  sort_specifiers(merged, [&](const Specifier& a, const Specifier& b) { return order.compare(a, b); });
  for (const Specifier& specifier : merged.specifiers) {
    merged.is_changed |= specifier.binding && specifier.first == specifier.second &&
                         specifier.first.data() != specifier.second.data();
  }
  if (merged.is_changed && merged.has_inner_comments())
    throw Unsupported("an import or export that changes has a comment");
  if (merged.is_type && merged.default_name && !merged.specifiers.empty()) {
    out.push_back({.node = merged.node,
                   .module = merged.module,
                   .is_type = true,
                   .default_name = std::exchange(merged.default_name, {}),
                   .is_changed = true});
  }
  out.push_back(std::move(merged));
}

void merge_imports_of_kind(const Organizer& organizer, Run run, bool is_type, Paragraph& out) {
  std::vector<Declaration*> named;
  std::vector<Declaration*> namespaces;
  for (Declaration& each : run) {
    if (each.is_type != is_type || (each.is_bare() && !each.has_braces)) continue;
    (each.namespace_name ? namespaces : named).push_back(&each);
  }
  const bool has_both =
      std::ranges::any_of(namespaces, [](const Declaration* each) { return bool(each->default_name); });
  if (has_both && named.size() + namespaces.size() > 1)
    throw Unsupported("a module is imported in too many ways");
  // import a from "m"; import * as b from "m"
  if (!is_type && named.size() == 1 && namespaces.size() == 1 && !named[0]->has_braces) {
    refuse_to_lose_comments(*namespaces[0]);
    named[0]->namespace_name = namespaces[0]->namespace_name;
    named[0]->is_changed = true;
    out.push_back(*named[0]);
    return;
  }
  std::ranges::stable_sort(namespaces, [&](const Declaration* a, const Declaration* b) {
    return std::is_lt(organizer.module_order.compare(a->namespace_name.source(), b->namespace_name.source()));
  });
  for (const Declaration* each : namespaces) out.push_back(*each);
  merge_named(organizer, named, out);
}

// Of one module's imports: the bare one, types, namespaces, those with a default, the others.
int rank_of(const Declaration& declaration) {
  if (declaration.is_bare() && !declaration.has_braces) return 0;
  if (declaration.is_type) return 1;
  if (declaration.namespace_name) return 2;
  return declaration.default_name ? 3 : 4;
}

void merge_imports(const Organizer& organizer, Run run, Paragraph& out) {
  const auto first = static_cast<std::ptrdiff_t>(out.size());
  bool has_bare = false;
  for (const Declaration& each : run) {
    if (rank_of(each) != 0) continue;
    if (std::exchange(has_bare, true)) {
      refuse_to_lose_comments(each);
    } else {
      out.push_back(each);
    }
  }
  merge_imports_of_kind(organizer, run, false, out);
  merge_imports_of_kind(organizer, run, true, out);
  std::ranges::stable_sort(out.begin() + first, out.end(), {}, rank_of);
}

void merge_exports(const Organizer& organizer, Run run, Paragraph& out) {
  std::array<std::vector<Declaration*>, 2> lists;
  size_t stars = 0;
  for (Declaration& each : run) {
    if (is_export_list(each.node)) {
      lists[each.is_type ? 1 : 0].push_back(&each);
      continue;
    }
    // TypeScript drops one of `export * from "a"` and `export * as a from "a"`, or merges it wrongly.
    const bool is_named = bool(each.node.as<ExportAllDeclaration>().exported());
    if (++stars > 1 || (is_named && run.size() > 1))
      throw Unsupported("a module is exported in too many ways");
    out.push_back(each);
  }
  for (const std::vector<Declaration*>& list : lists) merge_named(organizer, list, out);
}

Paragraph organize(const Organizer& organizer, Paragraph paragraph) {
  const bool are_imports = paragraph.front().node.is<ImportDeclaration>();
  if (are_imports && organizer.uses != nullptr)
    std::erase_if(paragraph, [&](Declaration& each) { return !remove_unused(organizer, each); });
  // Modules that compare equal, such as "a" and "A", keep the order in which they first occur.
  Paragraph sorted;
  const auto is_before = [&](const Declaration& a, const Declaration& b) {
    return std::is_lt(organizer.module_order.compare_modules(a, b));
  };
  std::ranges::stable_sort(paragraph, is_before);
  for (auto start = paragraph.begin(); start != paragraph.end();) {
    const auto equal_end = std::upper_bound(start, paragraph.end(), *start, is_before);
    const std::string module = start->module;
    const auto end = std::stable_partition(start, equal_end,
                                           [&](const Declaration& each) { return each.module == module; });
    const auto attributes = [&](const Declaration& each) {
      return each.node.is<ExportAllDeclaration>() ? "" : attributes_of(organizer.source, each);
    };
    if (std::any_of(start, end,
                    [&](const Declaration& each) { return attributes(each) != attributes(*start); }))
      throw Unsupported("two imports of one module have different attributes");
    (are_imports ? merge_imports : merge_exports)(organizer, {start, end}, sorted);
    start = end;
  }
  return sorted;
}

// From its first comment to the end of its last line, if nothing else is on that.
Span lines_of(const Source& source, const Declaration& declaration) {
  const uint32_t start =
      declaration.leading.empty() ? declaration.node.start() : declaration.leading.front().span.start;
  const uint32_t end =
      declaration.trailing.empty() ? declaration.node.end() : declaration.trailing.back().span.end;
  const size_t line_end = source.all().find_first_not_of(" \t", end);
  const bool ends_line = line_end != std::string_view::npos && source.all()[line_end] == '\n';
  return {start, ends_line ? static_cast<uint32_t>(line_end + 1) : end};
}

void rewrite(const Organizer& organizer, const Paragraph& paragraph) {
  const Source& source = organizer.source;
  std::string text;
  for (const Declaration& declaration : organize(organizer, paragraph)) {
    source.write_leading(text, declaration.leading, declaration.node.start());
    write_declaration(text, source, declaration);
    source.write_trailing(text, declaration.trailing);
    text += '\n';
  }
  Span replaced = lines_of(source, paragraph.front());
  size_t next = 1;
  for (;
       next < paragraph.size() && lines_of(source, paragraph[next]).start == source.skip_space(replaced.end);
       ++next)
    replaced.end = lines_of(source, paragraph[next]).end;
  organizer.edits.replace(replaced, std::move(text));
  for (; next < paragraph.size(); ++next) organizer.edits.remove(lines_of(source, paragraph[next]));
}

std::vector<Paragraph> read_imports(const Source& source, NodeList statements, uint32_t end) {
  return read_paragraphs(
      source, statements, end, [](Node node) { return node.is<ImportDeclaration>(); },
      [](Node) { return false; });
}

void rewrite_all(const Organizer& organizer, const std::vector<Paragraph>& imports, NodeList statements,
                 uint32_t end) {
  for (const Paragraph& paragraph : imports) rewrite(organizer, paragraph);
  const auto is_export = [](Node node) { return is_export_list(node) || node.is<ExportAllDeclaration>(); };
  for (const Paragraph& paragraph :
       read_paragraphs(organizer.source, statements, end, is_export, [](Node) { return true; }))
    rewrite(organizer, paragraph);
}

bool has_specifiers(const std::vector<Paragraph>& imports) {
  return std::ranges::any_of(imports, [](const Paragraph& paragraph) {
    return std::ranges::any_of(paragraph, [](const Declaration& each) { return !each.specifiers.empty(); });
  });
}

// The body of `declare module "a" {}`.
std::optional<Block> ambient_body(Node statement) {
  const auto module = statement.try_as<TSModuleDeclaration>();
  if (!module || !module.name().is<StringLiteral>() || !module.body()) return std::nullopt;
  return module.body().as<Block>();
}

}  // namespace

void organize_imports(const Tree& tree, const OrganizeOptions& options, Edits& edits) {
  const Source source(tree);
  for (const std::string_view mark : {"// organize-imports-ignore", "// tslint:disable:ordered-imports"}) {
    if (source.all().find(mark) != std::string_view::npos) return;
  }
  if (source.statements().empty()) return;
  const auto size = static_cast<uint32_t>(source.all().size());
  const std::vector<Paragraph> imports = read_imports(source, source.statements(), size);
  std::optional<ImportUses> uses;
  if (!options.keeps_unused) uses.emplace(tree, source, options.jsx_names);
  const NameOrder import_order = detect_specifier_order(imports, options.type_order);
  const NameOrder export_order = {has_specifiers(imports) && import_order.ignores_case,
                                  options.type_order.value_or(NameOrder::Types::Last)};
  Organizer organizer = {source,       edits,        detect_module_order(imports),
                         import_order, export_order, uses ? &*uses : nullptr};
  for (const Node statement : source.statements()) {
    if (ambient_body(statement))
      organizer.augmented.insert(cooked_name(statement.as<TSModuleDeclaration>().name()));
  }
  rewrite_all(organizer, imports, source.statements(), size);
  for (const Node statement : source.statements()) {
    if (const std::optional<Block> body = ambient_body(statement))
      rewrite_all(organizer, read_imports(source, body->body(), body->end()), body->body(), body->end());
  }
}

}  // namespace silt::plugins

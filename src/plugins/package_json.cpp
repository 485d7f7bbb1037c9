// The lists of keys are the conventions of sort-package-json 3.4, by Keith Cirkel and its contributors.

#include "plugins/package_json.h"

#include <algorithm>
#include <set>
#include <vector>

#include "plugins/collation.h"
#include "plugins/unsupported.h"
#include "silt/ast.h"
#include "syntax/cooked.h"

namespace silt::plugins {

namespace {

using namespace ast;  // NOLINT(google-build-using-namespace)
using Order = std::weak_ordering;

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kMostDepth = 64;

// Lists have a space around every word.
constexpr std::string_view kFields =
    " $schema name displayName version stableVersion private description categories keywords homepage bugs"
    " repository funding license qna author maintainers contributors publisher sideEffects type imports "
    "exports"
    " main svelte umd:main jsdelivr unpkg module source jsnext:main browser react-native types typesVersions"
    " typings style example examplestyle assets bin man directories files workspaces binary scripts "
    "betterScripts"
    " l10n contributes activationEvents husky simple-git-hooks pre-commit commitlint lint-staged nano-staged "
    "config"
    " nodemonConfig browserify babel browserslist xo prettier eslintConfig eslintIgnore npmpkgjsonlint"
    " npmPackageJsonLintConfig npmpackagejsonlint release remarkConfig stylelint ava jest jest-junit "
    "jest-stare"
    " mocha nyc c8 tap oclif resolutions overrides dependencies devDependencies dependenciesMeta "
    "peerDependencies"
    " peerDependenciesMeta optionalDependencies bundledDependencies bundleDependencies extensionPack"
    " extensionDependencies flat packageManager engines engineStrict volta languageName os cpu preferGlobal"
    " publishConfig icon badges galleryBanner preview markdown pnpm ";
constexpr std::string_view kGitHooks =
    " applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg"
    " post-commit pre-rebase post-checkout post-merge pre-push pre-receive update proc-receive post-receive"
    " post-update reference-transaction push-to-checkout pre-auto-gc post-rewrite sendemail-validate"
    " fsmonitor-watchman p4-changelist p4-prepare-changelist p4-post-changelist p4-pre-submit "
    "post-index-change ";
constexpr std::string_view kEslintKeys =
    " files excludedFiles env parser parserOptions settings plugins extends rules overrides globals processor"
    " noInlineConfig reportUnusedDisableDirectives ";
constexpr std::string_view kPnpmKeys =
    " peerDependencyRules neverBuiltDependencies onlyBuiltDependencies onlyBuiltDependenciesFile"
    " allowedDeprecatedVersions allowNonAppliedPatches updateConfig auditConfig requiredScripts"
    " supportedArchitectures overrides patchedDependencies packageExtensions ";
constexpr std::string_view kPersonKeys = " name email url ";
// These have their `pre` and `post` next to them even where they are absent themselves.
constexpr std::string_view kNpmScripts =
    " install pack prepare publish restart shrinkwrap start stop test uninstall version ";

size_t place_in(std::string_view list, std::string_view word) {
  return word.find(' ') != kNowhere ? kNowhere : list.find(" " + std::string(word) + " ");
}

bool is_in(std::string_view list, std::string_view word) { return place_in(list, word) != kNowhere; }

// A JSON value whose members and items can be moved.
struct Value {
  Value* find(std::string_view name) {
    const auto found = std::ranges::find(items, name, &Value::key);
    return is_object() && found != items.end() ? &*found : nullptr;
  }
  bool is_object() const { return node.is<ObjectExpression>(); }
  bool is_array() const { return node.is<ArrayExpression>(); }
  std::string text() const { return node.is<StringLiteral>() ? cooked_name(node) : ""; }

  Node node;
  Node key_node;
  std::string key;
  std::vector<Value> items;
};

Value read(Node node, size_t depth) {
  if (depth > kMostDepth) throw Unsupported("package.json is nested too deeply");
  Value value = {node};
  if (value.is_array()) {
    for (const Node item : node.as<Array>().elements()) value.items.push_back(read(item, depth + 1));
  } else if (value.is_object()) {
    std::set<std::string> keys;
    for (const Node member : node.as<Object>().properties()) {
      Value& item = value.items.emplace_back(read(member.as<Property>().value(), depth + 1));
      item.key_node = member.as<Property>().key();
      item.key = cooked_name(item.key_node);
      // JavaScript's objects put integers first, and keep one value for a key.
      const bool is_integer = !item.key.empty() && item.key.find_first_not_of("0123456789") == kNowhere;
      if (is_integer || !keys.insert(item.key).second)
        throw Unsupported("package.json has a numeric or repeated key");
    }
  }
  return value;
}

void write(std::string& out, const Value& value) {
  if (value.key_node) out.append(value.key_node.source()).append(":");
  if (!value.is_object() && !value.is_array()) {
    out.append(value.node.source());
    return;
  }
  out += value.is_object() ? '{' : '[';
  for (const Value& item : value.items) {
    if (&item != value.items.data()) out += ',';
    write(out, item);
  }
  out += value.is_object() ? '}' : ']';
}

// The steps below do nothing to a value that is absent or of another type.

template <class Compare>
void sort_keys_by(Value* object, Compare compare) {
  if (object == nullptr || !object->is_object()) return;
  std::ranges::stable_sort(object->items,
                           [&](const Value& a, const Value& b) { return std::is_lt(compare(a.key, b.key)); });
}

// The keys of `first` in their order, then the others by their bytes.
void sort_keys(Value* object, std::string_view first = "") {
  sort_keys_by(object, [&](const std::string& a, const std::string& b) {
    return std::pair(place_in(first, a), std::string_view(a)) <=>
           std::pair(place_in(first, b), std::string_view(b));
  });
}

void sort_deeply(Value* object) {
  if (object == nullptr || !object->is_object()) return;
  sort_keys(object);
  for (Value& member : object->items) sort_deeply(&member);
}

template <class Step>
void for_each_item(Value* array, Step step) {
  if (array == nullptr || !array->is_array()) return;
  for (Value& item : array->items) step(&item);
}

void tidy_strings(Value* array, bool sorts) {
  const auto is_string = [](const Value& item) { return item.node.is<StringLiteral>(); };
  if (array == nullptr || !array->is_array() || !std::ranges::all_of(array->items, is_string)) return;
  std::set<std::string> seen;
  std::erase_if(array->items, [&](const Value& item) { return !seen.insert(item.text()).second; });
  if (sorts) std::ranges::stable_sort(array->items, {}, &Value::text);
}

// `@a/b` of `@a/b@^2`.
std::string_view package_of(std::string_view key) { return key.substr(0, key.find('@', 1)); }

Order compare_overrides(std::string_view a, std::string_view b) {
  const Order order = compare_by_locale(package_of(a), package_of(b));
  if (std::is_neq(order) || a == package_of(a) || b == package_of(b))
    return std::is_neq(order) ? order : a.size() <=> b.size();
  // Telling which of two ranges starts lower takes all of semver's grammar.
  throw Unsupported("package.json overrides two ranges of one package");
}

// Whether a script runs others by a wildcard, one after another, so that their order matters.
bool runs_in_sequence(const Value& script) {
  const std::string command = " " + script.text() + " ";
  const auto has = [&](std::string_view piece) { return command.find(piece) != kNowhere; };
  const bool is_serial = has(" -s ") || has(" --serial ") || has(" --sequential ");
  return has("*") && (has("run-s ") || (has("npm-run-all") && is_serial));
}

void sort_scripts(Value& scripts, Value& package) {
  std::set<std::string, std::less<>> names;
  for (const Value& script : scripts.items) names.insert(script.key);
  // prebuild → (build, 0), build → (build, 1), postbuild → (build, 2)
  const auto place_of = [&](std::string_view name) {
    for (const auto& [prefix, step] : {std::pair<std::string_view, int>("pre", 0), {"post", 2}}) {
      if (!name.starts_with(prefix)) continue;
      const std::string_view main = name.substr(prefix.size());
      if (names.contains(main) || is_in(kNpmScripts, main)) return std::pair(main, step);
    }
    return std::pair(name, 1);
  };
  Value* tools = package.find("devDependencies");
  const bool has_runner =
      tools != nullptr && (tools->find("npm-run-all") != nullptr || tools->find("npm-run-all2") != nullptr);
  if (!has_runner || std::ranges::none_of(scripts.items, runs_in_sequence)) {
    sort_keys_by(&scripts,
                 [&](std::string_view a, std::string_view b) { return place_of(a) <=> place_of(b); });
    return;
  }
  std::string written_order = " ";
  for (const Value& script : scripts.items) written_order.append(place_of(script.key).first).append(" ");
  const auto written_place = [&](std::string_view name) {
    return std::pair(place_in(written_order, place_of(name).first), place_of(name).second);
  };
  sort_keys_by(&scripts,
               [&](std::string_view a, std::string_view b) { return written_place(a) <=> written_place(b); });
}

void sort_eslint(Value* config) {
  sort_keys(config, kEslintKeys);
  for (const std::string_view key : {"env", "globals", "parserOptions", "settings"})
    sort_keys(config->find(key));
  sort_keys_by(config->find("rules"), [](std::string_view a, std::string_view b) {
    const Order depth = std::ranges::count(a, '/') <=> std::ranges::count(b, '/');
    return std::is_neq(depth) ? depth : compare_by_locale(a, b);
  });
  for_each_item(config->find("overrides"), sort_eslint);
}

void sort_prettier(Value* config) {
  sort_keys_by(config, [](std::string_view a, std::string_view b) {
    return std::pair(a == "overrides", a) <=> std::pair(b == "overrides", b);
  });
  for_each_item(config->find("overrides"), [](Value* entry) {
    sort_keys(entry);
    sort_keys(entry->find("options"));
  });
}

struct FieldRule {
  std::string_view fields;
  void (*sort)(Value* field);
};

constexpr FieldRule kFieldRules[] = {
    {" bin binary contributes commitlint config nodemonConfig browserify babel xo npmpkgjsonlint"
     " npmPackageJsonLintConfig npmpackagejsonlint release remarkConfig ava jest jest-junit jest-stare mocha "
     "nyc c8"
     " tap resolutions engines engineStrict preferGlobal publishConfig galleryBanner ",
     [](Value* field) { sort_keys(field); }},
    {" overrides dependencies devDependencies peerDependencies optionalDependencies ",
     [](Value* field) { sort_keys_by(field, compare_by_locale); }},
    {" categories keywords files activationEvents ", [](Value* field) { tidy_strings(field, false); }},
    {" bundledDependencies bundleDependencies extensionPack extensionDependencies ",
     [](Value* field) { tidy_strings(field, true); }},
    {" bugs ", [](Value* field) { sort_keys(field, " url email "); }},
    {" repository funding license ", [](Value* field) { sort_keys(field, " type url "); }},
    {" author ", [](Value* field) { sort_keys(field, kPersonKeys); }},
    {" maintainers contributors ",
     [](Value* field) { for_each_item(field, [](Value* person) { sort_keys(person, kPersonKeys); }); }},
    {" badges ",
     [](Value* field) {
       for_each_item(field, [](Value* badge) { sort_keys(badge, " description url href "); });
     }},
    {" directories ", [](Value* field) { sort_keys(field, " lib bin man doc example test "); }},
    {" volta ", [](Value* field) { sort_keys(field, " node npm yarn "); }},
    {" simple-git-hooks ", [](Value* field) { sort_keys(field, kGitHooks); }},
    {" husky ", [](Value* field) { sort_keys(field->find("hooks"), kGitHooks); }},
    {" oclif peerDependenciesMeta ", sort_deeply},
    {" eslintConfig ", sort_eslint},
    {" prettier ", sort_prettier},
    {" dependenciesMeta ",
     [](Value* field) {
       for (Value& member : field->items) sort_deeply(&member);
       sort_keys_by(field,
                    [](std::string_view a, std::string_view b) { return package_of(a) <=> package_of(b); });
     }},
    {" workspaces ",
     [](Value* field) {
       sort_keys(field, " packages catalog ");
       tidy_strings(field->find("packages"), true);
       sort_keys_by(field->find("catalog"), compare_by_locale);
     }},
    {" pnpm ",
     [](Value* field) {
       sort_deeply(field);
       sort_keys(field, kPnpmKeys);
       sort_keys_by(field->find("overrides"), compare_overrides);
     }},
};

}  // namespace

std::string sort_package_json(const Tree& tree, const std::vector<std::string>& first_fields) {
  Value package = read(tree.root().as<Program>().body().front(), 0);
  // Fields that are not known follow the others, and those that start with `_` come last.
  sort_keys_by(&package, [&](std::string_view a, std::string_view b) {
    const auto place = [&](std::string_view key) {
      return std::tuple(std::ranges::find(first_fields, key), place_in(kFields, key), key.starts_with('_'),
                        key);
    };
    return place(a) <=> place(b);
  });
  for (Value& field : package.items) {
    if (is_in(" scripts betterScripts ", field.key)) sort_scripts(field, package);
    for (const FieldRule& rule : kFieldRules) {
      if (is_in(rule.fields, field.key)) rule.sort(&field);
    }
  }
  std::string text;
  write(text, package);
  return text;
}

}  // namespace silt::plugins

#include <charconv>
#include <cmath>
#include <map>

#include "base/encoding.h"
#include "format/core/line_ends.h"
#include "format/yaml/values.h"
#include "workspace/problem.h"
#include "workspace/text.h"
#include "workspace/value.h"

namespace silt::workspace {
namespace {

// By YAML 1.2's core schema.
Value from_plain_scalar(std::string_view text) {
  const std::string word = ascii_lower(text);
  if (word.empty() || word == "~" || word == "null") return {};
  if (word == "true" || word == "false") return Value::of_boolean(word == "true");
  if (word == ".inf" || word == "+.inf") return Value::of_number(INFINITY);
  if (text.starts_with("0x") || text.starts_with("0o")) {
    uint64_t whole = 0;
    const auto [end, error] = std::from_chars(text.begin() + 2, text.end(), whole, text[1] == 'x' ? 16 : 8);
    if (error == std::errc() && end == text.end()) return Value::of_number(static_cast<double>(whole));
  }
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin() + (text[0] == '+' ? 1 : 0), text.end(), number);
  const bool is_number = error == std::errc() && end == text.end() && std::isfinite(number);
  return is_number ? Value::of_number(number) : Value::of_string(text);
}

struct Anchored {
  Value value;
  size_t weight;
};

struct Reader {
  const yaml::Tree& tree;
  std::map<std::string_view, Anchored> anchors;
  // Aliases of aliases multiply, so values are counted: all of them, and those that aliases repeat.
  size_t weight = 0;
  size_t aliased = 0;
};

Value read_node(Reader& reader, yaml::NodeId id, size_t depth);

// An anchor or an alias without its sign.
std::string_view name_in(const Reader& reader, Span span) { return reader.tree.text(span).substr(1); }

Value read_alias(Reader& reader, const yaml::Node& alias) {
  constexpr size_t kMaxAliased = 10'000;
  const auto found = reader.anchors.find(name_in(reader, alias.span));
  if (found == reader.anchors.end()) throw Diagnostic{alias.span, "This alias has no anchor."};
  reader.weight += found->second.weight;
  reader.aliased += found->second.weight;
  if (reader.aliased > kMaxAliased) throw Diagnostic{alias.span, "The data is too large or deep."};
  return found->second.value;
}

void add_member(Reader& reader, const yaml::Node& pair, size_t depth, Value& object) {
  const Value key = read_node(reader, pair.first, depth);
  std::string name = key.kind == Value::Kind::String ? key.text : key.describe();
  if (object.find(name) != nullptr)
    throw Diagnostic{reader.tree[pair.first].span, "This key is there twice."};
  object.items.emplace_back(read_node(reader, pair.value, depth)).key = std::move(name);
}

Value read_content(Reader& reader, const yaml::Node& node, size_t depth) {
  const yaml::Tree& tree = reader.tree;
  if (yaml::is_flow_scalar(node.kind) || yaml::is_block_scalar(node.kind)) {
    std::string text;
    yaml::read_scalar(tree, node, text);
    const bool is_typed_by_look = node.kind == yaml::Kind::Plain && tree.properties(node).tag.size() == 0;
    return is_typed_by_look ? from_plain_scalar(text) : Value::of_string(text);
  }
  const bool is_sequence = node.kind == yaml::Kind::Sequence || node.kind == yaml::Kind::FlowSequence;
  Value collection = is_sequence ? Value::of_array() : Value::of_object();
  if (node.kind == yaml::Kind::Pair) {
    add_member(reader, node, depth + 1, collection);
    return collection;
  }
  for (yaml::NodeId id = node.first; id != yaml::NodeId::None; id = tree[id].next) {
    const yaml::Node& entry = tree[id];
    if (is_sequence) {
      collection.items.push_back(
          read_node(reader, entry.kind == yaml::Kind::Item ? entry.value : id, depth + 1));
    } else {
      add_member(reader, entry, depth + 1, collection);
    }
  }
  return collection;
}

Value read_node(Reader& reader, yaml::NodeId id, size_t depth) {
  const yaml::Node& node = reader.tree[id];
  if (node.kind == yaml::Kind::None) return {};
  if (depth > Value::kMaxDepth) throw Diagnostic{node.span, "The data is too large or deep."};
  if (node.kind == yaml::Kind::Alias) return read_alias(reader, node);
  const size_t weight_before = reader.weight++;
  Value value = read_content(reader, node, depth);
  if (const Span anchor = reader.tree.properties(node).anchor; anchor.size() != 0) {
    reader.anchors[name_in(reader, anchor)] = {value, reader.weight - weight_before};
  }
  return value;
}

// Throws a Diagnostic.
Value read_stream(std::string_view text) {
  yaml::Tree tree;
  if (std::optional<Diagnostic> error = yaml::parse(text, tree)) throw *std::move(error);
  if (tree.documents.empty()) return {};
  if (tree.documents.size() > 1) {
    const uint32_t start = tree.documents[1].body.start;
    throw Diagnostic{{start, start}, "The file holds more than one document."};
  }
  Reader reader = {tree};
  return read_node(reader, tree.documents[0].root, 0);
}

}  // namespace

Value read_yaml(std::string_view path, const SourceText& source) {
  if (const auto error = find_encoding_error(source.view())) throw bad_settings(path, source.view(), *error);
  SourceText text;
  format::normalize(source.view(), text);
  try {
    return read_stream(text.view());
  } catch (const Diagnostic& fault) {
    throw bad_settings(path, text.view(), {fault.span, concat("YAML error: ", fault.message)});
  }
}

}  // namespace silt::workspace

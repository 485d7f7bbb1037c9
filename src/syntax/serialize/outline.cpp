#include <algorithm>

#include "base/stack.h"
#include "silt/serialize.h"
#include "syntax/fields.h"
#include "syntax/serialize/json_writer.h"

namespace silt {

namespace {

// Deeper lines give their depth as a number, so that a long chain's outline grows linearly.
constexpr size_t kDeepestIndent = 64;

void write_scalars(std::string& out, AnyNode node) {
  for (const Field& field : fields_of(node.kind())) {
    if (field.type == Field::Type::Text) {
      append_json_string(out += ' ', node.text(field));
    } else if (field.type == Field::Type::Flag && node.value(field) != 0) {
      out.append(" ").append(field.name);
    } else if (field.type == Field::Type::Enum && !field.spell(node.value(field)).empty()) {
      append_json_string(out.append(" ").append(field.name).append("="), field.spell(node.value(field)));
    }
  }
  if (node.parenthesized()) out += " parenthesized";
}

void write_outline(std::string& out, AnyNode node, const std::string& label, size_t depth) {
  if (stack_is_low()) return on_new_stack([&] { write_outline(out, node, label, depth); });
  out.append(2 * std::min(depth, kDeepestIndent), ' ');
  if (depth > kDeepestIndent) out.append("(").append(std::to_string(depth)).append(") ");
  out.append(label).append(kind_name(node.kind()));
  out.append(" ").append(std::to_string(node.start())).append("..").append(std::to_string(node.end()));
  write_scalars(out, node);
  out += '\n';
  for (const Field& field : fields_of(node.kind())) {
    if (field.type == Field::Type::List) {
      size_t index = 0;
      for (const Node item : node.list(field)) {
        write_outline(out, AnyNode(item),
                      std::string(field.name) + '[' + std::to_string(index++) + "]: ", depth + 1);
      }
    } else if (field.holds_nodes() && node.child(field)) {
      write_outline(out, AnyNode(node.child(field)), std::string(field.name) + ": ", depth + 1);
    }
  }
}

}  // namespace

std::string to_outline(Node node) {
  std::string out;
  if (node) write_outline(out, AnyNode(node), "", 0);
  return out;
}

}  // namespace silt

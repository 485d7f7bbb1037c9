#include "format/js/fragments/pipes.h"

#include "format/js/print.h"

namespace silt::js {

namespace {

// date: "short" : zone
Doc print_pipe(Printer& p, Node pipe) {
  if (!pipe.is<SequenceExpression>()) return print(p, pipe);
  const NodeList items = pipe.as<SequenceExpression>().expressions();
  const Doc name = print(p, items[0]);
  Parts arguments(p.docs());
  for (uint32_t i = 1; i < items.size(); ++i) {
    const Doc argument = p.align(2, p.group(print(p, items[i])));
    arguments.add(i == 1 ? kSoftLine : kLine, ": ", argument);
  }
  return p.concat(name, p.group(p.indent(arguments.concat())));
}

}  // namespace

bool is_pipeline(const Printer& p, Node node) {
  if (p.setting.fragment != format::Fragment::VueBinding) return is_pipe(p, node);
  while (is_bar(node)) node = p.parent(node);
  return node.is<Program>();
}

void add_pipeline(Printer& p, Parts& parts, Binary node) {
  Node first = node;
  while (is_bar(first)) first = first.as<Binary>().left();
  const Doc value = p.group(print(p, first));
  parts.add(value);
  const bool is_angular = is_pipe(p, node);
  const auto is_alike = [&](Node other) { return is_angular ? is_bar(other) : other.is<BinaryExpression>(); };
  // The only `|` of its run breaks only if what follows it does not fit.
  const Node holder = p.parent(node).is<SequenceExpression>() ? p.parent(p.parent(node)) : p.parent(node);
  const bool alone = !is_alike(holder) && !is_alike(node.left()) && !is_alike(node.right());
  for (Node link = first; link != node;) {
    link = p.parent(link);
    const Node right = link.as<Binary>().right();
    const Doc part = p.concat(kLine, "| ", is_angular ? print_pipe(p, right) : print(p, right));
    parts.add(alone ? p.group(part) : part);
  }
}

}  // namespace silt::js

#include "native/regions/scopes.h"

namespace silt::native {

Scopes::Scopes(const Instance& instance) : around(instance.instr_count), variables(instance.types.size()) {
  uint32_t position = 1;
  visit(instance.body, 0, position);
  all.front().last = ++position;
  for (const Var root : instance.function->roots()) variables[root] = {0, 1, position};
}

void Scopes::visit(const Code& code, uint32_t scope, uint32_t& position) {
  for (const Instr& instr : code) {
    if (instr.op == Op::Unreachable) continue;
    ++position;
    around[instr.id] = scope;
    has_try |= instr.op == Op::Try;
    const auto mention = [&](Var var) {
      Extent& extent = variables[var];
      extent = extent.first == 0 ? Extent{scope, position, position}
                                 : Extent{common(extent.scope, scope), extent.first, position};
    };
    mention(instr.dst);
    for (const Var arg : instr.args) mention(arg);
    uint32_t inner = scope;
    if (instr.op == Op::Loop || instr.is(Variant::Statement)) {
      inner = static_cast<uint32_t>(all.size());
      all.push_back({&instr, scope, all[scope].depth + 1, position});
    }
    visit(instr.body, inner, position);
    visit(instr.other, inner, position);
    if (inner != scope) all[inner].last = position;
  }
}

uint32_t Scopes::common(uint32_t a, uint32_t b) const {
  while (a != b) {
    uint32_t& deeper = all[a].depth >= all[b].depth ? a : b;
    deeper = all[deeper].parent;
  }
  return a;
}

bool Scopes::repeats(uint32_t inner, uint32_t outer) const {
  for (; inner != outer && inner != 0; inner = all[inner].parent)
    if (is_loop(inner)) return true;
  return false;
}

}  // namespace silt::native

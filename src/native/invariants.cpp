#include "native/invariants.h"

#include <algorithm>
#include <stdexcept>

namespace silt::native {
namespace {

void require(bool holds, const Function& function, std::string_view breach) {
  if (holds) return;
  throw std::logic_error("This is a bug in silt: in the function at " + function.place.module->path + ":" +
                         std::to_string(function.place.line()) + ", " + std::string(breach));
}

// `open` has the labels of the blocks and loops around the code.
void check_code(const Function& function, const Code& code, std::vector<Label>& open) {
  const auto exists = [&](Var var) { return var < function.variables.size(); };
  for (const Instr& instr : code) {
    require(instr.op != Op::Suspend, function, "a suspension is left");
    require(exists(instr.dst) && std::ranges::all_of(instr.args, exists), function,
            "a variable is another function's");
    require(instr.op != Op::Break || std::ranges::count(open, instr.index) != 0, function,
            "a jump has no target");
    require(instr.keys.empty() || instr.keys.size() == instr.args.size(), function, "a key has no value");
    open.push_back(instr.op == Op::Block || instr.op == Op::Loop ? instr.index : 0);
    check_code(function, instr.body, open);
    check_code(function, instr.other, open);
    open.pop_back();
  }
}

}  // namespace

void check_lowered(const Program& program) {
  std::vector<Label> open;
  for (const Function& function : program.functions) check_code(function, function.body, open);
}

void check_analysed(const Heap& heap) {
  const std::set<const Instance*> live(heap.live.begin(), heap.live.end());
  for (const Instance* instance : heap.live) {
    const Function& function = *instance->function;
    walk(instance->body, [&](const Instr& instr) {
      for (const Target& target : instr.targets)
        require(live.contains(target.instance), function, "a callee is not live");
      const bool allocates =
          instr.op == Op::NewObject || instr.op == Op::NewArray || instr.op == Op::NewClosure;
      require(!allocates || instr.sites.size() == 1, function, "an allocation has no site of its own");
    });
  }
}

}  // namespace silt::native

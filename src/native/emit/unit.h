#pragma once

// The C file: what its functions share, declared when one first uses it.

#include "native/emit/c_text.h"
#include "native/regions/regions.h"

namespace silt::native {

class Unit {
 public:
  explicit Unit(const Regions& placed) : regions(placed), heap(placed.context.heap) {}

  // The whole program, to follow the runtime.
  std::string text();

  Expr literal(Name name);
  Expr literal(std::string_view text) { return literal(heap.program.names.intern(text)); }
  // A class, or a function that captures nothing, as a value.
  std::string reference(const Site* site);
  std::string reference(const Function* function) { return reference(heap.statics.at({function, nullptr})); }
  Expr global(uint32_t index);
  const std::string& function_name(const Instance* instance);
  // The variables that a C function takes after its arenas, and before its rest arguments.
  const std::vector<Var>& params(const Instance& instance);
  // What silt_layout() gives for an atom.
  std::string layout(Atom atom);

  struct Shape {
    std::string type;
    std::vector<std::string> slots;  // their names, and then the table's
  };
  const Shape& shape(const Site* site);
  // The position of a field among the slots; for none, that of the table.
  static size_t slot_index(const Site* site, const Field* field);
  Rep slot_rep(const Field& field) const;
  // The same for slots that the same C can reach.
  std::string slot_key(const Site* site, const Field* field) const;
  Expr slot(const std::string& object, const Site* site, const Field* field);

  const Regions& regions;
  const Heap& heap;
  const bool sweeps = regions.sweeps();

 private:
  void widen_slots();
  std::string describe(const Site* site);
  std::string sweeper() const;

  Identifiers identifiers_;
  std::string data_;  // literals, structs and globals
  Literals literals_;
  std::map<const Site*, std::string> references_;
  std::map<uint32_t, std::string> globals_;
  std::map<const Instance*, std::string> functions_;
  std::map<const Instance*, std::vector<Var>> params_;
  std::map<const Site*, size_t> layout_numbers_;
  std::vector<const Site*> layouts_;
  std::map<std::string, Shape> shapes_;
  std::map<const Site*, const Shape*> site_shapes_;
  std::map<std::string, std::string> key_lists_;
  std::set<const Field*> widened_;  // integers that are kept as doubles
};

}  // namespace silt::native

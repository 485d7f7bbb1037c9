#pragma once

// Runs each instance over types instead of values, again whenever something that it read has grown.

#include <functional>
#include <tuple>

#include "native/budget.h"
#include "native/flow/bounds.h"
#include "native/flow/flow.h"

namespace silt::native {

class Analysis {
 public:
  explicit Analysis(Heap& heap);
  void run();

 private:
  enum class Reach : uint8_t { Never, Stops, Completes };

  // What is known about an instance's instructions, by id.
  struct State {
    std::vector<Reach> reach;
    std::vector<bool> widens;  // by variable
    std::map<uint32_t, std::vector<Target>> targets;
    std::map<uint32_t, std::vector<const Site*>> sites;
    std::set<Label> left;
    std::set<uint32_t> callers;
    const Instance* root = nullptr;  // of a part of the library: the outermost, which the program calls
    unsigned copies = 0;             // of a root: the instances below it
  };

  // analysis.cpp
  State& state() { return states_[instance_->id]; }
  const Type& type(Var var) const { return instance_->types[var]; }
  void flow(Instance& instance, Var var, const Type& values);
  void define(const Instr& instr, const Type& values) { flow(*instance_, instr.dst, values); }
  void run_pending(uint32_t first_id);
  bool run_code(const Code& code);
  bool run_plain(const Instr& instr);
  bool run_control(const Instr& instr);
  void run_instr(const Instr& instr);
  Type load_global(uint32_t global);
  void store_global(uint32_t global, const Type& values);
  Type foreign_result(const Instr& instr);
  bool may(Question question, const Type& subject);
  void copy_live(const Code& from, Code& to);
  void finish();

  // calls.cpp
  Instance& instance_of(const Function* function, const Site* closure, const Instr* caller);
  void invoke(const Instr& instr, const Function* function, const Site* callee, const Type& receiver);
  void call(const Instr& instr);

  // objects.cpp
  Site& read(const Site* site);
  void changed(const Site& site) { pending_.insert(site.readers.begin(), site.readers.end()); }
  void store(Site& site, Type& place, const Type& values);
  void raise(Site& site, bool& fact);
  Site& allocate(const Instr& instr, Kinds kind, const Class* klass = nullptr);
  void visit_reached(const Type& values, const std::function<void(Site&)>& visit);
  void make_dictionary(Site& site);
  void note_listed(Site& site);
  void note_extension(const Site& site, Name name);
  void store_field(Site& site, Name name, const Type& values);
  void store_computed(Site& site, const Type& values);
  void copy_properties(Site& to, const Type& from);
  bool lay_out_literal(const Instr& instr, Site& site);
  void new_object(const Instr& instr);
  void instantiate(const Instr& instr);
  void new_closure(const Instr& instr);
  void read_property(const Instr& instr, Atom atom, const Access& access);
  void access_property(const Instr& instr);
  void write_array(const Instr& instr, Site& array);
  Type items_of(const Type& containers, bool maybe_absent);
  void get_index(const Instr& instr);
  void run_container(const Instr& instr);

  Heap& heap_;
  Program& program_;
  Budget budget_;
  Instance* instance_ = nullptr;
  Bounds* bounds_ = nullptr;  // in this run of the instance
  unsigned depth_ = 0;        // of the calls of run_code
  std::map<const Class*, const Site*> error_sites_;
  std::deque<State> states_;
  std::set<uint32_t> pending_;
  std::vector<std::set<uint32_t>> global_readers_;  // the unused first stands for all that is thrown
  std::map<std::tuple<const Function*, const Site*, const Instance*, uint32_t>, Instance*> instances_;
};

}  // namespace silt::native

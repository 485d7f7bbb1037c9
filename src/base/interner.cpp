#include "base/interner.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace silt {

namespace {

constexpr size_t kFirstSlots = 512;

uint32_t hash_of(std::string_view text) {
  return static_cast<uint32_t>(XXH3_64bits(text.data(), text.size()));
}

}  // namespace

inline size_t Interner::probe(std::string_view text, uint32_t hash) const {
  const size_t mask = slots_.size() - 1;
  for (size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot slot = slots_[index];
    if (!slot.id || (slot.hash == hash && texts_[slot.id.index] == text)) return index;
  }
}

NameId Interner::intern(std::string_view text) {
  const uint32_t hash = hash_of(text);
  Slot& slot = slots_[probe(text, hash)];
  if (slot.id) return slot.id;
  const NameId id = {static_cast<uint32_t>(texts_.size())};
  slot = {hash, id};
  texts_.push_back(text);
  if (texts_.size() * 2 > slots_.size()) double_slots();
  return id;
}

NameId Interner::intern_copy(std::string_view text) {
  const NameId id = find(text);
  return id ? id : intern(copies_.copy(text));
}

NameId Interner::find(std::string_view text) const { return slots_[probe(text, hash_of(text))].id; }

void Interner::double_slots() {
  spare_slots_.clear();
  spare_slots_.append(slots_);
  slots_.assign_zeroed(slots_.size() * 2);
  for (const Slot slot : spare_slots_) {
    if (slot.id) slots_[probe(texts_[slot.id.index], slot.hash)] = slot;
  }
}

void Interner::clear() {
  slots_.assign_zeroed(kFirstSlots);
  texts_.assign_zeroed(1);
  copies_.clear();
}

}  // namespace silt

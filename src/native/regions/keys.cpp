#include "native/regions/keys.h"

namespace silt::native {
namespace {

// Adds the sites in a site's contents to `pending`, and tells whether it holds strings. A table's string
// keys are copies that are part of the table.
bool add_contents(const Site& site, std::vector<const Site*>& pending) {
  bool has_strings = false;
  const auto add = [&](const Type& type) {
    pending.insert(pending.end(), type.sites.begin(), type.sites.end());
    has_strings |= type.may_be(kBuiltString);
  };
  for (const Field& field : site.fields) add(field.type);
  add(site.items);
  add(site.keys.only(kReference));
  return has_strings;
}

Keys closure_of(std::vector<const Site*> pending, std::set<Key> found) {
  while (!pending.empty()) {
    const Site* site = pending.back();
    pending.pop_back();
    if (site->is_static || !found.insert(object_key(site)).second) continue;
    if (add_contents(*site, pending)) found.insert(strings_key(site));
  }
  return {found.begin(), found.end()};
}

}  // namespace

const Keys& Reach::of(const Type& type) {
  const bool is_string = type.may_be(kBuiltString);
  const auto [entry, added] = whole_.try_emplace({type.sites, is_string});
  if (added) entry->second = closure_of(type.sites, is_string ? std::set{kOwnString} : std::set<Key>());
  return entry->second;
}

const Keys& Reach::inside(const Type& type) {
  const auto [entry, added] = inner_.try_emplace(type.sites);
  if (added) {
    std::vector<const Site*> contents;
    for (const Site* site : type.sites) add_contents(*site, contents);
    entry->second = closure_of(std::move(contents), {});
  }
  return entry->second;
}

}  // namespace silt::native

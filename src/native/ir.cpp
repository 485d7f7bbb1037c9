#include "native/ir.h"

#include "base/unicode.h"
#include "native/literals.h"

namespace silt::native {

Name Names::intern(std::u16string_view text) {
  if (const auto found = ids_.find(text); found != ids_.end()) return found->second;
  const auto name = static_cast<Name>(texts_.size());
  ids_.emplace(texts_.emplace_back(text), name);
  return name;
}

Name Names::intern(std::string_view utf8) { return intern(to_utf16(utf8)); }

Name Names::hidden(std::string_view utf8) {
  if (const auto found = hidden_ids_.find(utf8); found != hidden_ids_.end()) return found->second;
  const auto name = static_cast<Name>(texts_.size());
  texts_.push_back(to_utf16(utf8));
  hidden_.resize(name + 1);
  hidden_[name] = true;
  hidden_ids_.emplace(utf8, name);
  return name;
}

std::string Names::utf8(Name name) const { return to_utf8(texts_[name]); }

std::vector<Var> Function::roots() const {
  std::vector<Var> all = params;
  all.insert(all.end(), {self, receiver, rest, result, thrown});
  std::erase(all, 0);
  return all;
}

const Member* Class::find(Name member, bool is_static) const {
  for (const Class* owner = this; owner != nullptr; owner = owner->base) {
    const auto& table = is_static ? owner->statics : owner->members;
    if (const auto found = table.find(member); found != table.end()) return &found->second;
  }
  return nullptr;
}

bool Class::extends(const Class* other) const {
  return this == other || (base != nullptr && base->extends(other));
}

bool is_inherited_name(std::u16string_view name) {
  static const std::set<std::u16string_view> kNames = {
      u"constructor",    u"hasOwnProperty", u"isPrototypeOf", u"propertyIsEnumerable",
      u"toLocaleString", u"toString",       u"valueOf",       u"__proto__"};
  return kNames.contains(name);
}

size_t Program::size() const {
  size_t count = 0;
  for (const Function& function : functions) count += function.is_library ? 0 : function.instr_count;
  return count;
}

const Class* Program::library_class(std::string_view name) const {
  const auto found = library_classes.find(name);
  return found == library_classes.end() ? nullptr : found->second;
}

}  // namespace silt::native

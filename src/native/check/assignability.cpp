#include "native/check/assignability.h"

#include <algorithm>

namespace silt::native::check {
namespace {

using Mismatch = std::optional<std::string>;

// A primitive that is not a literal may have been narrowed to one.
bool primitives_overlap(TypeRef a, TypeRef b) {
  return a->form == b->form &&
         (a->is_nullish() || !a->is_literal() || !b->is_literal() || a->text == b->text);
}

class Comparison {
 public:
  explicit Comparison(Declarations& declarations) : declarations_(declarations) {}

  Mismatch compare(TypeRef source, TypeRef target, int depth) {
    constexpr int kMostDepth = 6;
    if (source == target || source->is(Form::Unknown) || target->is(Form::Unknown) || depth > kMostDepth ||
        --steps_left_ < 0) {
      return std::nullopt;
    }
    if (source->is(Form::Union)) return from_union(source, target, depth);
    if (target->is(Form::Union)) return to_union(source, target, depth);
    if (target->is(Form::Object)) return to_object(source, target, depth, true);
    if (target->is_primitive()) return fails_unless(primitives_overlap(source, target));
    // Classes are callable with `new`, and may extend Array.
    if (source->is(Form::Object))
      return fails_unless(source->shape().is_open && source->text != "Map" && source->text != "Set");
    return target->is(Form::Function) ? to_function(source, target, depth) : to_list(source, target, depth);
  }

 private:
  static Mismatch fails_unless(bool fits) { return fits ? Mismatch() : Mismatch(""); }

  bool fits_either_way(TypeRef a, TypeRef b, int depth) {
    return !compare(a, b, depth) || !compare(b, a, depth);
  }

  Mismatch from_union(TypeRef source, TypeRef target, int depth) {
    const auto fits = [&](TypeRef member) { return !compare(member, target, depth); };
    if (!source->is_partial && depth == 0) return fails_unless(std::ranges::all_of(source->parts, fits));
    // After an exhaustive switch no member is left, and that fits anything.
    const auto present =
        std::ranges::count_if(source->parts, [](TypeRef member) { return !member->is_nullish(); });
    return fails_unless(present > 1 || std::ranges::any_of(source->parts, fits));
  }

  Mismatch to_union(TypeRef source, TypeRef target, int depth) {
    const auto is_object = [](TypeRef member) { return member->is(Form::Object); };
    // A literal may take its properties from several members.
    const bool has_one_object = std::ranges::count_if(target->parts, is_object) == 1;
    std::string reason;
    for (const TypeRef member : target->parts) {
      const Mismatch mismatch = is_object(member) ? to_object(source, member, depth, has_one_object)
                                                  : compare(source, member, depth);
      if (!mismatch) return std::nullopt;
      if (has_one_object && is_object(member)) reason = *mismatch;
    }
    return reason;
  }

  Mismatch to_list(TypeRef source, TypeRef target, int depth) {
    if (!source->is(Form::Array) && !source->is(Form::Tuple)) return "";
    const bool pairs_up = source->is(Form::Tuple) && target->is(Form::Tuple);
    if (pairs_up && source->parts.size() != target->parts.size()) return "the lengths differ";
    if (source->is(Form::Array) && target->is(Form::Tuple)) return std::nullopt;
    for (size_t i = 0; i < source->parts.size(); ++i) {
      const TypeRef wanted = target->parts[pairs_up ? i : 0];
      if (const Mismatch mismatch = compare(source->parts[i], wanted, depth + 1)) {
        return mismatch->empty()
                   ? "an element is " + type_text(source->parts[i]) + ", not " + type_text(wanted)
                   : mismatch;
      }
    }
    return std::nullopt;
  }

  Mismatch to_function(TypeRef source, TypeRef target, int depth) {
    if (!source->is(Form::Function)) return "";
    if (target->rest == nullptr && source->required > target->parts.size())
      return "it needs more arguments than it will get";
    for (size_t i = 0; i < std::min(source->parts.size(), target->parts.size()); ++i) {
      if (!fits_either_way(target->parts[i], source->parts[i], depth + 1))
        return "parameter " + std::to_string(i + 1) + " differs";
    }
    if (target->result->text == "void" || !compare(source->result, target->result, depth + 1))
      return std::nullopt;
    return "it returns " + type_text(source->result);
  }

  Mismatch to_object(TypeRef source, TypeRef target, int depth, bool refuses_excess) {
    if (source->is_nullish()) return "";
    const Shape* offered = declarations_.shape_of(source);
    if (offered == nullptr || source == target) return std::nullopt;
    if (source->is(Form::Object) && !source->text.empty() && source->text == target->text) {
      const bool is_collection = source->text == "Map" || source->text == "Set";
      for (size_t i = 0; is_collection && i < std::min(source->parts.size(), target->parts.size()); ++i) {
        if (!fits_either_way(source->parts[i], target->parts[i], depth + 1)) return "";
      }
      if (is_collection) return std::nullopt;
    }
    const Shape& wanted = target->shape();
    const bool is_complete = !offered->is_open || !source->is(Form::Object);
    for (const auto& [name, property] : wanted.properties) {
      const auto found = offered->properties.find(name);
      if (found != offered->properties.end()) {
        if (Mismatch mismatch = in_property(name, found->second.type, property.type, depth)) return mismatch;
      } else if (is_complete && !property.is_optional && !is_universal_property(name)) {
        return source->is(Form::Object) ? "the property '" + name + "' is missing" : "";
      }
    }
    if (!source->is_fresh || !source->is(Form::Object)) return std::nullopt;
    for (const auto& [name, property] : offered->properties) {
      if (wanted.properties.contains(name)) continue;
      if (refuses_excess && !wanted.is_open && !wanted.properties.empty())
        return "there is no property '" + name + "'";
      if (wanted.index == nullptr) continue;
      if (Mismatch mismatch = in_property(name, property.type, wanted.index, depth)) return mismatch;
    }
    return std::nullopt;
  }

  Mismatch in_property(const std::string& name, TypeRef source, TypeRef target, int depth) {
    const Mismatch mismatch = compare(source, target, depth + 1);
    if (!mismatch) return std::nullopt;
    return mismatch->empty() ? "'" + name + "' is " + type_text(source) + ", not " + type_text(target)
                             : "in '" + name + "', " + *mismatch;
  }

  Declarations& declarations_;
  int steps_left_ = 2000;
};

}  // namespace

bool is_universal_property(std::string_view name) {
  constexpr std::string_view kNames[] = {
      "constructor",    "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable",
      "toLocaleString", "toString",       "valueOf"};
  return std::ranges::find(kNames, name) != std::end(kNames);
}

std::optional<std::string> find_mismatch(Declarations& declarations, TypeRef source, TypeRef target) {
  return Comparison(declarations).compare(source, target, 0);
}

bool may_be_equal(TypeRef a, TypeRef b) {
  if (a->is_nullish() || b->is_nullish()) return true;
  for (const TypeRef left : members_of(a)) {
    for (const TypeRef right : members_of(b)) {
      if (!left->is_primitive() || !right->is_primitive() || primitives_overlap(left, right)) return true;
    }
  }
  return false;
}

}  // namespace silt::native::check

#include "native/check/check.h"

#include <algorithm>

#include "native/check/assignability.h"
#include "native/check/checker.h"

namespace silt::native {
namespace check {
namespace {

std::string_view comment_text(const Module& module, const Comment& comment) {
  return module.tree.source().substr(comment.span.start, comment.span.size());
}

// Whether a comment on the line before turns type errors off.
bool is_excused(const Module& module, uint32_t offset) {
  const std::string_view source = module.tree.source();
  return std::ranges::any_of(module.tree.comments(), [&](const Comment& comment) {
    const std::string_view text = comment_text(module, comment);
    return comment.span.end <= offset &&
           (text.find("@ts-ignore") != text.npos || text.find("@ts-expect-error") != text.npos) &&
           std::count(source.begin() + comment.span.end, source.begin() + offset, '\n') <= 1;
  });
}

}  // namespace

void Checker::check_module(const Module& module) {
  const auto turns_check_off = [&](const Comment& comment) {
    return comment_text(module, comment).find("@ts-nocheck") != std::string::npos;
  };
  if (module.is_javascript || module.is_package ||
      std::ranges::any_of(module.tree.comments(), turns_check_off))
    return;
  module_ = &module;
  enclosing_ = {types_.unknown(), types_.unknown()};
  mentioned_.clear();
  forgotten_.clear();
  lost_track_ = false;
  children(module.tree.root());
}

// Empty for an expression that narrowing does not apply to.
std::string Checker::path_of(Node node) const {
  std::string path;
  for (;;) {
    if (node.is<ast::ThisExpression, ast::Super>()) return path + "this" + std::to_string(enclosing_.self_id);
    if (node.is<ast::Identifier>()) return path + std::to_string(module_->semantic.symbol_of(node).index);
    if (const auto access = node.try_as<ast::MemberExpression>()) {
      path += property_name(access.property(), access.computed()).value_or("[]") + "<";
      node = access.object();
    } else if (node.is<ast::TSNonNullExpression>()) {
      node = node.as<ast::TSNonNullExpression>().expression();
    } else if (node.is<ast::AssignmentExpression>()) {
      node = node.as<ast::Binary>().left();
    } else {
      return {};
    }
  }
}

TypeRef Checker::as_mentioned(Node node, TypeRef declared) {
  const std::string path = path_of(node);
  if (path.empty()) return declared;
  if (lost_track_ || forgotten_.contains(path)) return types_.unknown();
  return mentioned_.insert(path).second ? declared : types_.narrowed(declared);
}

void Checker::forget_type(Node node) { forgotten_.insert(path_of(node)); }

void Checker::check_value(Node node, TypeRef target) { require_fit(node, expression(node, target), target); }

void Checker::require_fit(Node node, TypeRef source, TypeRef target) {
  const std::optional<std::string> reason = find_mismatch(declarations_, source, target);
  if (!reason) return;
  const auto has_literal = [&](TypeRef member) {
    return member->is_literal() && member->form == source->form;
  };
  const bool shows_literal = !source->is_literal() || std::ranges::any_of(members_of(target), has_literal);
  const bool is_only_absent =
      !source->is_nullish() && !find_mismatch(declarations_, types_.without_nullish(source), target);
  report(node,
         "type '" + type_text(shows_literal ? source : types_.basic(source->form)) +
             "' is not assignable to type '" + type_text(target) + "'" +
             (reason->empty() ? "" : ": " + *reason),
         is_only_absent ? "test the value first, or give a default with `??`"
                        : "convert the value, or change the declared type");
}

void Checker::report(Node node, std::string message, std::string advice) {
  constexpr size_t kMostProblems = 50;
  if (problems_.size() >= kMostProblems || is_excused(*module_, node.start())) return;
  problems_.push_back({{module_, node.span()}, std::move(message), std::move(advice)});
}

}  // namespace check

std::vector<Problem> check_types(const Modules& modules) {
  check::Checker checker(modules);
  for (const Module* module : modules.ordered()) checker.check_module(*module);
  return checker.take_problems();
}

}  // namespace silt::native

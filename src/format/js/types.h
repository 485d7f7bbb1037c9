#pragma once

// TypeScript's types and declarations.

#include "format/js/printer.h"

namespace silt::js {

Doc print_typescript(Printer& p, Node node, Request request);
// `: T`, or nothing.
Doc print_annotation(Printer& p, Node annotation);
// Whether a list that is not empty never breaks at its angle brackets.
bool keeps_type_list_flat(const Printer& p, TypeList list);
// Whether it is the `<T>` of an arrow function, in a file that may hold JSX.
bool could_pass_for_jsx(const Printer& p, TypeList list);
// Whether a union's comments stand outside the parentheses that it has, at least when it is broken.
bool keeps_comments_outside(const Printer& p, Node node);

// What stands before `readonly` or `?` in a mapped type.
std::string_view sign_of(MappedModifier modifier);

}  // namespace silt::js

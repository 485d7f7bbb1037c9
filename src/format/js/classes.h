#pragma once

// Classes and interfaces, their members, and decorators.

#include "format/js/printer.h"

namespace silt::js {

// Whether the name and the heritage are a group.
bool groups_heading(const Printer& p, Class node);
bool groups_heading(const Printer& p, TSInterfaceDeclaration node);
Doc print_class(Printer& p, Class node);
Doc print_interface(Printer& p, TSInterfaceDeclaration node);
Doc print_class_body(Printer& p, Members body);
Doc class_member_item(Printer& p, Members body, uint32_t index);
// Whether a `;` is added to a member that is on a line of its own.
bool takes_separator(const Printer& p, Node holder, Node member, Node next);
// Without semicolons, whether a member needs one all the same.
bool runs_into_next_member(Node member, Node next);
Doc print_class_member(Printer& p, Member member);
Doc method_head(Printer& p, MemberRole role, Function function);
Doc with_decorators(Printer& p, Node node, NodeList decorators, Doc contents, bool parenthesized);

}  // namespace silt::js

#pragma once

// Calls and member accesses that are not part of a member chain.

#include "format/js/printer.h"

namespace silt::js {

Doc print_call(Printer& p, Call call);
Doc print_import_call(Printer& p, Node call, Doc keyword);
Doc print_member(Printer& p, MemberExpression member);
Doc print_lookup(Printer& p, MemberExpression member);
Doc print_call_tail(Printer& p, Call call, Doc boundary);
bool keeps_arguments_flat(const Printer& p, Node call);
bool is_flat_test_call(const Printer& p, Node call, Node outer = {});
Doc flat_arguments(Printer& p, NodeList arguments);

}  // namespace silt::js

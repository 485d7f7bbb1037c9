#pragma once

// Functions, methods and signatures, and their parameters.

#include "format/js/printer.h"

namespace silt::js {

Doc print_function(Printer& p, Function function, Request request);
Doc print_method_value(Printer& p, Function function);
Doc print_signature(Printer& p, Function function);
Doc print_parameters(Printer& p, Function function, Request request, bool with_type_parameters);
Doc print_return_type(Printer& p, Function function, Request request = {});
Doc group_signature(Printer& p, Function function, Doc parameters, Doc return_type);
Doc print_parameter_property(Printer& p, TSParameterProperty parameter);
bool hugs_only_parameter(const Printer& p, Node function);
bool groups_parameters(Function function, bool return_type_breaks);
// A parameter that has only decorators stands for itself.
Node undecorated(Node parameter);

}  // namespace silt::js

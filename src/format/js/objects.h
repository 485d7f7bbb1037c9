#pragma once

// What stands in braces with separators: objects, patterns, object types, enums and import attributes.

#include "format/js/printer.h"

namespace silt::js {

Doc print_object(Printer& p, Node node, NodeList members);
bool object_must_break(const Printer& p, Node node, NodeList members);
Doc print_property(Printer& p, Property property);
Doc print_key(Printer& p, Node member, Node key, bool computed);
bool keys_need_quotes(Printer& p, Node holder);
bool can_unquote(const Printer& p, Node member, Node key);

}  // namespace silt::js

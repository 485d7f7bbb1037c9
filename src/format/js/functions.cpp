// Functions, methods and signatures, and their parameters.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

// A parameter that has only decorators stands for itself.
Node undecorated(Node parameter) {
  const bool wrapped = parameter.is<TSParameterProperty>() && !has_modifier(parameter);
  return wrapped ? parameter.as<TSParameterProperty>().parameter() : parameter;
}

bool is_empty_collection(Node node) {
  return (node.is<ObjectExpression>() && node.as<Object>().properties().empty()) ||
         (node.is<ArrayExpression>() && node.as<Array>().elements().empty());
}

}  // namespace

Doc Printer::print_function(Function function, Request request) {
  // A function keeps its parameters breakable when it is a call's only argument and has more than plain
  // names.
  if (request.hugged()) {
    const NodeList params = function.params();
    const bool plain = std::all_of(params.begin(), params.end(), [](Node param) {
      return param.is<Identifier>() && !param.as<Identifier>().type_annotation();
    });
    const Node call = parent(function);
    if (request.hug == Request::Hug::First || !call.is<CallExpression>() ||
        (!plain && call.as<Call>().arguments().size() == 1)) {
      return recall(function);
    }
  }
  const Doc head =
      concat(when(function.is_declare(), "declare "), when(function.is_async(), "async "),
             function.is_generator() ? concat("function* ") : concat("function "),
             print_shared(function.name(), request), print_shared(function.type_parameters(), request));
  Doc signature = request.hug == Request::Hug::No ? draft_signature(function) : kEmpty;
  if (!signature) {
    const Doc parameters = print_parameters(function, request, false);
    signature = group_signature(function, parameters, print_return_type(function, request));
  }
  const Doc printed = function.body() ? concat(head, signature, " ", print_shared(function.body(), request))
                                      : concat(head, signature, semicolon_);
  if (request.hug == Request::Hug::Later) shared_.push_back({function, printed});
  return printed;
}

Doc Printer::print_method_value(Function function) {
  if (context_.marked(function, kIgnored)) return print(function);
  const Doc type_parameters = print(function.type_parameters());
  Doc signature = draft_signature(function);
  if (!signature) {
    Doc parameters = print_parameters(function, {}, false);
    const NodeList params = function.params();
    if (params.size() > 1 && std::any_of(params.begin(), params.end(), has_modifier)) {
      parameters = broken_group(parameters);
    }
    signature = group_signature(function, parameters, print_return_type(function));
  }
  const Doc printed = function.body() ? concat(type_parameters, signature, " ", print(function.body()))
                                      : concat(type_parameters, signature, semicolon_);
  return with_comments(function, printed);
}

// Function types and the call and construct signatures of object types.
Doc Printer::print_signature(Function function) {
  const bool constructs = function.is<TSConstructorType, TSConstructSignatureDeclaration>();
  const Doc parameters = print_parameters(function, {}, true);
  Doc return_type;
  if (function.is<TSFunctionType, TSConstructorType>()) {
    // A draft counts as breakable, which would matter on the left of an assignment.
    return_type = concat(" ", print_shared(function.return_type(), {}, can_break(parameters)));
  } else {
    return_type = print_return_type(function);
  }
  return group(when(function.is_abstract(), "abstract "), when(constructs, "new "),
               groups_parameters(function, return_type) ? group(parameters) : parameters, return_type);
}

Doc Printer::group_signature(Function function, Doc parameters, Doc return_type) {
  return group(groups_parameters(function, return_type) ? group(parameters) : parameters, return_type);
}

Doc Printer::print_parameters(Function function, Request request, bool with_type_parameters) {
  const Doc type_parameters =
      with_type_parameters ? print_shared(function.type_parameters(), request) : kEmpty;
  const NodeList params = function.params();
  if (params.empty()) {
    // The parentheses of a method may belong, as far as comments go, to the member.
    const Node outer = parent(function);
    const bool is_method = outer.is<Member, Property>() && has_dangling(outer, Slot::Params);
    const Doc comments = dangling_in_brackets(is_method ? outer : function, Slot::Params);
    return comments ? concat(type_parameters, "(", comments, ")") : concat(type_parameters, "()");
  }

  const bool stays_flat = hugs_only_parameter(function) || is_flat_test_call(parent(function));
  Parts parts(*this);
  for (uint32_t i = 0; i < params.size(); ++i) {
    const Doc printed = print_shared(params[i], request, !stays_flat);
    if (i + 1 == params.size()) {
      parts.add(printed);
    } else if (stays_flat) {
      parts.add(printed, ", ");
    } else if (context_.blank_line_follows(params[i])) {
      parts.add(printed, ",", kHardLine, kHardLine);
    } else {
      parts.add(printed, ",", kLine);
    }
  }
  const Doc list = parts.concat();

  if (request.hugged() && !is_decorated_function(context_, function)) {
    hug_failed_ |= will_break(type_parameters) || will_break(list);
    return hug_failed_ ? kEmpty : flattened(concat(type_parameters, "(", list, ")"));
  }
  const bool has_decorators = params[0].is<TSParameterProperty>();
  if (stays_flat && (!has_decorators || params.size() > 1)) return concat(type_parameters, "(", list, ")");
  const Doc comma = when(!undecorated(params.back()).is<RestElement>(), call_comma());
  return concat(type_parameters, "(", indent(kSoftLine, list), comma, kSoftLine, ")");
}

Doc Printer::print_return_type(Function function, Request request) {
  const Node annotation = function.return_type();
  return concat(when(context_.marked(annotation, kLeading), " "), print_shared(annotation, request, true));
}

// Whether the only parameter is an object whose braces open and close with the parentheses.
bool Printer::hugs_only_parameter(Node function) const {
  if (!function.is<Function>() || function.as<Function>().params().size() != 1) return false;
  const Node written = function.as<Function>().params()[0];
  if (has_comment(written)) return false;
  const Node parameter = undecorated(written);
  if (parameter.is<ObjectPattern, ArrayPattern>()) return true;
  if (const auto identifier = parameter.try_as<Identifier>()) {
    return is_object_type(annotated_type(identifier.type_annotation()));
  }
  const auto with_default = parameter.try_as<AssignmentPattern>();
  return with_default && with_default.left().is<ObjectPattern, ArrayPattern>() &&
         (with_default.right().is<Identifier>() || is_empty_collection(with_default.right()));
}

// Whether a lone parameter stays on its line while the return type breaks.
bool Printer::groups_parameters(Function function, Doc return_type) const {
  if (!return_type || function.params().size() != 1) return false;
  if (const Node declared = function.type_parameters()) {
    const NodeList list = declared.as<TypeList>().params();
    const auto only = list[0].try_as<TSTypeParameter>();
    if (list.size() > 1 || (only && (only.constraint() || only.default_type()))) return false;
  }
  return is_object_type(annotated_type(function.return_type())) || will_break(return_type);
}

Doc Printer::print_parameter_property(TSParameterProperty parameter) {
  const std::string_view accessibility = spelling(parameter.accessibility());
  const Doc printed =
      concat(word(accessibility), when(!accessibility.empty(), " "), when(parameter.is_static(), "static "),
             when(parameter.is_override(), "override "), when(parameter.is_readonly(), "readonly "),
             print(parameter.parameter()));
  return with_decorators(parameter, parameter.decorators(), printed, false);
}

}  // namespace silt::js

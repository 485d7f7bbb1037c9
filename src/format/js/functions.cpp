#include "format/js/functions.h"

#include <algorithm>

#include "format/js/calls.h"
#include "format/js/classes.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

bool is_empty_collection(Node node) {
  return (node.is<ObjectExpression>() && node.as<Object>().properties().empty()) ||
         (node.is<ArrayExpression>() && node.as<Array>().elements().empty());
}

}  // namespace

Node undecorated(Node parameter) {
  const bool wrapped = parameter.is<TSParameterProperty>() && !has_modifier(parameter);
  return wrapped ? parameter.as<TSParameterProperty>().parameter() : parameter;
}

Doc print_function(Printer& p, Function function, Request request) {
  // A function keeps its parameters breakable when it is a call's only argument and has more than plain
  // names.
  if (request.hugged()) {
    const NodeList params = function.params();
    const bool plain = std::all_of(params.begin(), params.end(), [](Node param) {
      return param.is<Identifier>() && !param.as<Identifier>().type_annotation();
    });
    const Node call = p.parent(function);
    if (request.hug == Request::Hug::First || !call.is<CallExpression>() ||
        (!plain && call.as<Call>().arguments().size() == 1)) {
      return recall(p, function);
    }
  }
  const Doc head = p.concat(p.when(function.is_declare(), "declare "), p.when(function.is_async(), "async "),
                            function.is_generator() ? p.concat("function* ") : p.concat("function "),
                            print_shared(p, function.name(), request),
                            print_shared(p, function.type_parameters(), request));
  Doc signature = request.hug == Request::Hug::No ? draft_signature(p, function) : kEmpty;
  if (!signature) {
    const Doc parameters = print_parameters(p, function, request, false);
    signature = group_signature(p, function, parameters, print_return_type(p, function, request));
  }
  const Doc printed = function.body()
                          ? p.concat(head, signature, " ", print_shared(p, function.body(), request))
                          : p.concat(head, signature, p.semicolon);
  if (request.hug == Request::Hug::Later) p.shared.push_back({function, printed});
  return printed;
}

Doc print_method_value(Printer& p, Function function) {
  if (p.context.marked(function, kIgnored)) return print(p, function);
  const Doc type_parameters = print(p, function.type_parameters());
  Doc signature = draft_signature(p, function);
  if (!signature) {
    Doc parameters = print_parameters(p, function, {}, false);
    const NodeList params = function.params();
    // constructor(⏎private a,⏎b,⏎) always breaks.
    if (params.size() > 1 && std::any_of(params.begin(), params.end(), has_modifier)) {
      parameters = p.broken_group(parameters);
    }
    signature = group_signature(p, function, parameters, print_return_type(p, function));
  }
  const Doc printed = function.body() ? p.concat(type_parameters, signature, " ", print(p, function.body()))
                                      : p.concat(type_parameters, signature, p.semicolon);
  return with_comments(p, function, printed);
}

// Function types and the call and construct signatures of object types.
Doc print_signature(Printer& p, Function function) {
  const bool constructs = function.is<TSConstructorType, TSConstructSignatureDeclaration>();
  const Doc parameters = print_parameters(p, function, {}, true);
  Doc return_type;
  if (function.is<TSFunctionType, TSConstructorType>()) {
    // A draft counts as breakable, which would matter on the left of an assignment.
    return_type = p.concat(" ", print_shared(p, function.return_type(), {}, p.can_break(parameters)));
  } else {
    return_type = print_return_type(p, function);
  }
  return p.group(p.when(function.is_abstract(), "abstract "), p.when(constructs, "new "),
                 groups_parameters(function, p.will_break(return_type)) ? p.group(parameters) : parameters,
                 return_type);
}

Doc group_signature(Printer& p, Function function, Doc parameters, Doc return_type) {
  return p.group(groups_parameters(function, p.will_break(return_type)) ? p.group(parameters) : parameters,
                 return_type);
}

Doc print_parameters(Printer& p, Function function, Request request, bool with_type_parameters) {
  const Doc type_parameters =
      with_type_parameters ? print_shared(p, function.type_parameters(), request) : kEmpty;
  const NodeList params = function.params();
  if (params.empty()) {
    // The parentheses of a method may belong, as far as comments go, to the member.
    const Node outer = p.parent(function);
    const bool is_method = outer.is<Member, Property>() && has_dangling(p, outer, Slot::Params);
    const Doc comments = dangling_in_brackets(p, is_method ? outer : function, Slot::Params);
    return comments ? p.concat(type_parameters, "(", comments, ")") : p.concat(type_parameters, "()");
  }

  // function f({⏎a⏎}) and it("does this", (done) => {⏎})
  const bool stays_flat = hugs_only_parameter(p, function) || is_flat_test_call(p, p.parent(function));
  Parts parts(p.docs());
  for (uint32_t i = 0; i < params.size(); ++i) {
    const Doc printed = print_shared(p, params[i], request, !stays_flat);
    if (i + 1 == params.size()) {
      parts.add(printed);
    } else if (stays_flat) {
      parts.add(printed, ", ");
    } else if (p.context.blank_line_follows(params[i])) {
      parts.add(printed, ",", kHardLine, kHardLine);
    } else {
      parts.add(printed, ",", kLine);
    }
  }
  const Doc list = parts.concat();

  // f((a, b) => {⏎}) hugs only if its parameters fit on the line.
  if (request.hugged() && !is_decorated_function(p.context, function)) {
    p.hug_failed |= p.will_break(type_parameters) || p.will_break(list);
    return p.hug_failed ? kEmpty : p.flattened(p.concat(type_parameters, "(", list, ")"));
  }
  const bool has_decorators = params[0].is<TSParameterProperty>();
  if (stays_flat && (!has_decorators || params.size() > 1)) return p.concat(type_parameters, "(", list, ")");
  const Doc comma = p.when(!undecorated(params.back()).is<RestElement>(), p.call_comma());
  return p.concat(type_parameters, "(", p.indent(kSoftLine, list), comma, kSoftLine, ")");
}

Doc print_return_type(Printer& p, Function function, Request request) {
  const Node annotation = function.return_type();
  return p.concat(p.when(p.context.marked(annotation, kLeading), " "),
                  print_shared(p, annotation, request, true));
}

// Whether the only parameter is an object whose braces open and close with the parentheses.
bool hugs_only_parameter(const Printer& p, Node function) {
  if (!function.is<Function>() || function.as<Function>().params().size() != 1) return false;
  const Node written = function.as<Function>().params()[0];
  if (p.has_comment(written)) return false;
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
bool groups_parameters(Function function, bool return_type_breaks) {
  if (!function.return_type() || function.params().size() != 1) return false;
  if (const Node declared = function.type_parameters()) {
    const NodeList list = declared.as<TypeList>().params();
    const auto only = list[0].try_as<TSTypeParameter>();
    if (list.size() > 1 || (only && (only.constraint() || only.default_type()))) return false;
  }
  return is_object_type(annotated_type(function.return_type())) || return_type_breaks;
}

Doc print_parameter_property(Printer& p, TSParameterProperty parameter) {
  const std::string_view accessibility = spelling(parameter.accessibility());
  const Doc printed =
      p.concat(p.word(accessibility), p.when(!accessibility.empty(), " "),
               p.when(parameter.is_static(), "static "), p.when(parameter.is_override(), "override "),
               p.when(parameter.is_readonly(), "readonly "), print(p, parameter.parameter()));
  return with_decorators(p, parameter, parameter.decorators(), printed, false);
}

}  // namespace silt::js

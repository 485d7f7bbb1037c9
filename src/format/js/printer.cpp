// The way in: what every node gets, and the choice of layout by kind.

#include "format/js/printer.h"

#include "base/stack.h"
#include "format/js/line_writer.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

bool is_called_function(Node node, Node parent) {
  if (!is_function_value(node)) return false;
  return parent.is<TaggedTemplateExpression>() || (parent.is<CallExpression>() && is_callee(node, parent));
}

}  // namespace

Doc Printer::print_file(const Tree& tree, const FormatOptions& options, std::string_view path,
                        KnownParents parents) {
  context_.open(tree, options, std::move(parents));
  may_hold_jsx_ = !path.ends_with(".ts");
  const bool drafts =
      uses_drafts_ && context_.is_as_parsed() && !is_json(options) && !marked_[0] && !marked_[1];
  longest_draft_ = drafts ? std::min(options.print_width, LineWriter::kLongestLine) : 0;
  start(options);
  return print(tree.root());
}

void Printer::join_file(Printer& owner) {
  context_.share(owner.context_);
  may_hold_jsx_ = owner.may_hold_jsx_;
  longest_draft_ = owner.longest_draft_;
  start(*owner.options_);
}

void Printer::start(const FormatOptions& options) {
  clear();
  options_ = &options;
  shared_.clear();
  links_.clear();
  spine_.clear();
  inner_depth_ = 0;
  path_end_ = {};

  using TrailingComma = FormatOptions::TrailingComma;
  semicolon_ = when(options.semi, ";");
  const bool has_commas =
      options.trailing_comma != TrailingComma::None && options.parser != FormatOptions::Parser::Json;
  es5_comma_ = has_commas ? if_break(",") : kEmpty;
  call_comma_ = when(options.trailing_comma == TrailingComma::All, es5_comma_);
  boundary_ = doc::kLineSuffixBoundary;
}

Doc Printer::expand(uint32_t token, uint32_t index) {
  const Node node = context_.node({token});
  const Doc outer = std::exchange(boundary_, doc::kLineSuffixBoundary);
  Doc built;
  if (index >= static_cast<uint32_t>(DraftOf::Node)) {
    built = elaborate(node, static_cast<DraftOf>(index));
  } else {
    const NodeList items = node.is<Members>() ? node.as<Members>().members() : statements_of(node);
    if (!context_.marked(items[index], kHoldsSuffix)) boundary_ = kEmpty;
    item_ = items[index];
    built = node.is<Members>() ? class_member_item(node.as<Members>(), index) : statement_item(items, index);
    item_ = {};
  }
  boundary_ = outer;
  return built;
}

std::optional<Span> Printer::unprinted_comment() {
  for (const AttachedComment& comment : context_.comments()) {
    if (!comment.printed) return comment.span;
  }
  return std::nullopt;
}

Doc Printer::print_present(Node node, Request request) {
  const bool is_marked = context_.marked(node, kAnyComment | kIgnored) || marked_[0] || marked_[1];
  if (!is_marked && is_plain_name(node)) return slice(node.as<Identifier>().name());
  if (stack_is_low()) [[unlikely]] {
    return on_new_stack([&] { return print_present(node, request); });
  }
  return is_marked ? print_commented(node, request) : print_wrapped(node, request);
}

Doc Printer::print_commented(Node node, Request request) {
  Doc printed = print_wrapped(node, request);
  if (marked_[0] == node.id()) printed = concat(doc::kMark, printed);
  if (marked_[1] == node.id()) printed = concat(printed, doc::kMark);
  return prints_own_comments(node) ? printed : with_comments(node, printed);
}

Doc Printer::print_ended(Node node, Doc end) {
  if (!end) return print(node);
  if (!context_.marked(node, kTrailing)) return concat(print(node), end);
  return with_comments(node, concat(print_wrapped(node), end));
}

bool Printer::prints_own_comments(Node node) const {
  const Node outer = parent(node);
  if (is_called_function(node, outer)) return true;
  if (outer.is<Class>()) {
    const auto owner = outer.as<Class>();
    if (node == owner.name() || node == owner.type_parameters() || node == owner.super_class()) return true;
  }
  if (const auto owner = outer.try_as<TSInterfaceDeclaration>()) {
    if (node == owner.name() || node == owner.type_parameters()) return true;
  }
  if (outer.is<TSUnionType>()) return !hugs_union(outer);
  if (outer.is<JSXSpreadAttribute, JSXSpreadChild>()) return true;
  if (context_.marked(node, kIgnored)) return false;
  if (node.is<JSXTree>()) return true;
  return node.is<TSUnionType>() && !hugs_union(node) && !keeps_comments_outside(node);
}

Doc Printer::print_wrapped(Node node, Request request) {
  const bool ignored = context_.marked(node, kIgnored);
  Doc printed = ignored ? print_ignored(node) : print_bare(node, request);
  const bool parenthesized = needs_parentheses(node);
  if (node.is<Class>() && !ignored) {
    printed = with_decorators(node, node.as<Class>().decorators(), printed, parenthesized);
  }
  if (!parenthesized) return printed;
  if (context_.marked(node, kLeading | kTrailing) && is_called_function(node, parent(node))) {
    printed = concat(indent(kSoftLine, with_comments(node, printed)), kSoftLine);
  }
  return concat("(", printed, ")");
}

Doc Printer::print_ignored(Node node) {
  const Span span = {context_.start_of(node), context_.end_of(node)};
  for (AttachedComment& comment : context_.comments_in(span)) comment.printed = true;
  const Doc source = slice(trivia().slice(span.start, span.end));
  if (node.is<ClassExpression>() && !node.as<Class>().decorators().empty()) {
    return concat(indent(kLine, source), kLine);
  }
  const bool had_semicolon = span.end != node.end() ||
                             node.is<Jump, Exit, DebuggerStatement, DoWhileStatement, ExpressionStatement,
                                     PropertyDefinition, AccessorProperty>() ||
                             (node.is<VariableDeclaration>() && !parent(node).is<ForStatement, ForEach>());
  return concat(leading_semicolon(node), source, when(had_semicolon, semicolon_));
}

Doc Printer::print_shared(Node node, Request request, bool is_item) {
  if (!node) return kEmpty;
  if (request.hugged()) return recall(node);
  const Doc printed = is_item ? print_item(node) : print(node);
  if (request.hug == Request::Hug::Later) shared_.push_back({node, printed});
  return printed;
}

// Parts are asked for in nearly the order in which they were made.
Doc Printer::recall(Node node) {
  size_t index = last_recalled_;
  while (index < shared_.size() && shared_[index].node != node.id()) ++index;
  if (index == shared_.size()) {
    for (index = last_recalled_; shared_[index].node != node.id();) --index;
  }
  last_recalled_ = index;
  return shared_[index].doc;
}

Doc Printer::word(std::string_view spelling) {
  std::array<char, doc::detail::kBlock> padded = {};
  assert(spelling.size() <= padded.size());
  for (size_t i = 0; i < spelling.size(); ++i) padded[i] = spelling[i];
  return spelling.empty() ? kEmpty : padded_ascii({padded.data(), spelling.size()});
}

Doc Printer::join(NodeList nodes, Doc separator, bool are_items) {
  if (nodes.size() <= 1) return print_shared(nodes.front(), {}, are_items);
  Parts parts(*this);
  for (const Node node : nodes) {
    const Doc item = print_shared(node, {}, are_items);
    parts.add(when(!parts.empty(), separator), item);
  }
  return parts.concat();
}

Doc Printer::literal_lines(std::string_view piece) {
  size_t line_end = piece.find('\n');
  if (line_end == std::string_view::npos) return slice(piece);
  Parts parts(*this);
  for (; line_end != std::string_view::npos; line_end = piece.find('\n')) {
    parts.add(slice(piece.substr(0, line_end)), kLiteralLine);
    piece.remove_prefix(line_end + 1);
  }
  parts.add(slice(piece));
  return parts.concat();
}

Doc Printer::print_bare(Node node, Request request) {
  switch (node.kind()) {
    case Kind::Identifier: {
      const auto identifier = node.as<Identifier>();
      const Doc name = identifier.has_escape() ? text(cooked_name(node)) : slice(identifier.name());
      if (!identifier.type_annotation() && !identifier.optional()) [[likely]]
        return name;
      const auto declarator = parent(node).try_as<VariableDeclarator>();
      return concat(name, when(identifier.optional(), "?"), when(declarator && declarator.definite(), "!"),
                    print_annotation(identifier.type_annotation()));
    }
    case Kind::PrivateIdentifier:
      return node.as<PrivateIdentifier>().has_escape() ? text(cooked_name(node))
                                                       : slice(node.as<PrivateIdentifier>().name());
    case Kind::StringLiteral: return print_string(node.as<Literal>().raw());
    case Kind::NumericLiteral: return print_number(node.as<Literal>().raw());
    case Kind::BigIntLiteral: return print_lowercase(node.as<Literal>().raw());
    case Kind::RegExpLiteral: return print_regex(node.as<Literal>().raw());
    case Kind::BooleanLiteral:
    case Kind::NullLiteral: return slice(node.as<Literal>().raw());
    case Kind::ThisExpression: return concat("this");
    case Kind::Super: return concat("super");
    case Kind::TemplateLiteral: return print_template(node.as<Template>());
    case Kind::TaggedTemplateExpression: return print_tagged_template(node.as<TaggedTemplateExpression>());

    case Kind::ArrayExpression:
    case Kind::ArrayPattern: {
      const auto array = node.as<Array>();
      const Doc elements = print_array(node, array.elements());
      return concat(elements, when(array.optional(), "?"), print_annotation(array.type_annotation()));
    }
    case Kind::ObjectExpression:
    case Kind::ObjectPattern: return print_object(node, node.as<Object>().properties());
    case Kind::Property: return print_property(node.as<Property>());
    case Kind::SpreadElement:
    case Kind::RestElement: {
      const auto spread = node.as<Spread>();
      return concat("...", print(spread.argument()), when(spread.optional(), "?"),
                    print_annotation(spread.type_annotation()));
    }
    case Kind::AssignmentPattern:
      return concat(print(node.as<AssignmentPattern>().left()), " = ",
                    print(node.as<AssignmentPattern>().right()));

    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression: return print_function(node.as<Function>(), request);
    case Kind::ArrowFunctionExpression: return print_arrow(node.as<Function>(), request);
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return print_class(node.as<Class>());
    case Kind::ClassBody: return print_class_body(node.as<Members>());
    case Kind::MethodDefinition:
    case Kind::PropertyDefinition:
    case Kind::AccessorProperty: return print_class_member(node.as<Member>());
    case Kind::StaticBlock: return concat("static ", print_block(node.as<Block>()));
    case Kind::Decorator: return concat("@", print(node.as<Decorator>().expression()));

    case Kind::UnaryExpression:
    case Kind::UpdateExpression: return print_unary(node.as<Unary>());
    case Kind::BinaryExpression:
    case Kind::LogicalExpression: return print_binary(node.as<Binary>());
    case Kind::AssignmentExpression: {
      const auto assignment = node.as<Binary>();
      const Doc op =
          assignment.op() == Operator::Assign ? concat(" =") : concat(" ", operator_text(assignment.op()));
      return print_assignment(node, print(assignment.left()), op, assignment.right());
    }
    case Kind::ConditionalExpression: return print_ternary(node, request);
    case Kind::SequenceExpression: return print_sequence(node.as<SequenceExpression>());
    case Kind::AwaitExpression: return print_await(node.as<AwaitExpression>());
    case Kind::YieldExpression: {
      const auto yield = node.as<YieldExpression>();
      return concat("yield", when(yield.delegate(), "*"), print_restricted_operand(yield.argument()));
    }
    case Kind::ParenthesizedExpression: return print_parenthesized(node.as<ParenthesizedExpression>());
    case Kind::MemberExpression: return print_member(node.as<MemberExpression>());
    case Kind::CallExpression:
    case Kind::NewExpression: return print_call(node.as<Call>());
    case Kind::ImportExpression: {
      const std::string_view phase = spelling(node.as<ImportExpression>().phase());
      return print_import_call(node, concat("import", when(!phase.empty(), "."), word(phase)));
    }
    case Kind::MetaProperty:
      return concat(print(node.as<MetaProperty>().meta()), ".", print(node.as<MetaProperty>().property()));

    case Kind::Program: return print_program(node.as<Program>());
    case Kind::ExpressionStatement: return print_expression_statement(node.as<ExpressionStatement>());
    case Kind::BlockStatement: return print_block(node.as<Block>());
    case Kind::EmptyStatement: return concat(";");
    case Kind::DebuggerStatement: return concat("debugger", semicolon_);
    case Kind::VariableDeclaration: return print_variables(node.as<VariableDeclaration>());
    case Kind::VariableDeclarator: {
      const auto declarator = node.as<VariableDeclarator>();
      return print_assignment(node, print(declarator.target()), concat(" ="), declarator.init());
    }
    case Kind::IfStatement: return print_if(node.as<IfStatement>());
    case Kind::ForStatement: return print_for(node.as<ForStatement>());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return print_for_each(node.as<ForEach>());
    case Kind::WhileStatement: {
      const auto loop = node.as<WhileStatement>();
      return group("while (", print_condition(loop.test()), ")", print_clause(loop.body()));
    }
    case Kind::DoWhileStatement: return print_do_while(node.as<DoWhileStatement>());
    case Kind::WithStatement: {
      const auto with = node.as<WithStatement>();
      return group("with (", print_condition(with.object()), ")", print_clause(with.body()));
    }
    case Kind::ReturnStatement:
    case Kind::ThrowStatement: return print_exit(node.as<Exit>());
    case Kind::BreakStatement:
    case Kind::ContinueStatement: {
      const Node label = node.as<Jump>().label();
      return concat(node.is<BreakStatement>() ? concat("break") : concat("continue"), when(bool(label), " "),
                    print(label), semicolon_);
    }
    case Kind::LabeledStatement: return print_labeled(node.as<LabeledStatement>());
    case Kind::SwitchStatement: return print_switch(node.as<SwitchStatement>());
    case Kind::SwitchCase: return print_case(node.as<SwitchCase>());
    case Kind::TryStatement: return print_try(node.as<TryStatement>());
    case Kind::CatchClause: return print_catch(node.as<CatchClause>());

    case Kind::ImportDeclaration: return print_import(node.as<ImportDeclaration>());
    case Kind::ImportSpecifier: {
      const auto specifier = node.as<ImportSpecifier>();
      return print_specifier(specifier.imported(), specifier.local(), specifier.type_only());
    }
    case Kind::ImportDefaultSpecifier: return print(node.as<ImportDefaultSpecifier>().local());
    case Kind::ImportNamespaceSpecifier:
      return concat("* as ", print(node.as<ImportNamespaceSpecifier>().local()));
    case Kind::ImportAttribute: {
      const auto attribute = node.as<ImportAttribute>();
      return print_assignment(node, print_key(node, attribute.key(), false), concat(":"), attribute.value());
    }
    case Kind::ExportNamedDeclaration: return print_export_named(node.as<ExportNamedDeclaration>());
    case Kind::ExportSpecifier: {
      const auto specifier = node.as<ExportSpecifier>();
      return print_specifier(specifier.local(), specifier.exported(), specifier.type_only());
    }
    case Kind::ExportDefaultDeclaration: return print_export_default(node.as<ExportDefaultDeclaration>());
    case Kind::ExportAllDeclaration: return print_export_all(node.as<ExportAllDeclaration>());

    case Kind::JSXElement:
    case Kind::JSXFragment: return print_jsx(node.as<JSXTree>());
    case Kind::JSXOpeningElement: return print_jsx_opening(node.as<JSXOpeningElement>());
    case Kind::JSXClosingElement: return print_jsx_closing(node.as<JSXClosingElement>());
    case Kind::JSXOpeningFragment:
    case Kind::JSXClosingFragment: return print_jsx_fragment_tag(node);
    case Kind::JSXAttribute: return print_jsx_attribute(node.as<JSXAttribute>());
    case Kind::JSXSpreadAttribute: return print_jsx_spread(node.as<JSXSpreadAttribute>().argument());
    case Kind::JSXSpreadChild: return print_jsx_spread(node.as<JSXSpreadChild>().expression());
    case Kind::JSXExpressionContainer: return print_jsx_container(node.as<JSXExpressionContainer>());
    case Kind::JSXEmptyExpression: return print_jsx_empty(node);
    case Kind::JSXIdentifier: return slice(node.as<JSXIdentifier>().name());
    case Kind::JSXMemberExpression: {
      const auto member = node.as<JSXMemberExpression>();
      return concat(print(member.object()), ".", print(member.property()));
    }
    case Kind::JSXNamespacedName:
      return concat(print(node.as<JSXNamespacedName>().prefix()), ":",
                    print(node.as<JSXNamespacedName>().name()));

    default: return print_typescript(node, request);
  }
}

}  // namespace silt::js

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

bool is_present(Node statement) { return !statement.is<EmptyStatement>(); }

// The first statement from `index` on that is not empty, or the list's size.
uint32_t next_present(NodeList statements, uint32_t index) {
  while (index < statements.size() && !is_present(statements[index])) ++index;
  return index;
}

// Whether a block with nothing in it is `{}`, and not spread over two lines.
bool closes_when_empty(const Context& context, Node block) {
  const Node parent = context.parent(block);
  if (parent.is<CatchClause>()) return !context.parent(parent).as<TryStatement>().finalizer();
  return block.is<StaticBlock, TSModuleBlock>() ||
         parent.is<Function, ForStatement, WhileStatement, DoWhileStatement>();
}

// `!(a && b)` and `!!(a || b)` bring parentheses of their own to break in.
bool is_negated_logic(Node test) {
  for (int count = 0; count < 2; ++count) {
    if (!test.is<UnaryExpression>() || test.as<Unary>().op() != Operator::Not) return false;
    test = test.as<Unary>().argument();
    if (test.is<LogicalExpression>()) return true;
  }
  return false;
}

}  // namespace

Doc Printer::print_program(Program program) {
  const Doc statements = statement_list(program, program.body());
  const Doc contents = concat(statements, dangling_comments(program));
  return when(bool(contents), concat(contents, kHardLine));
}

Doc Printer::print_block(Block block) {
  const Doc statements = statement_list(block, block.body());
  const Doc comments = dangling_comments(block);
  const Doc contents =
      comments ? concat(statements, when(bool(statements), kHardLine), comments) : statements;
  if (contents) return concat("{", indent(kHardLine, contents), kHardLine, "}");
  return closes_when_empty(context_, block) ? concat("{}") : concat("{", kHardLine, "}");
}

// Empty statements are rare, so only lists without them are left to be built while printing.
Doc Printer::statement_list(Node holder, NodeList statements) {
  if (std::all_of(statements.begin(), statements.end(),
                  [](Node statement) { return is_present(statement); })) {
    return statements.empty() ? kEmpty : deferred(statements.size(), holder.id().index);
  }
  const Doc outer = std::exchange(boundary_, doc::kLineSuffixBoundary);
  Parts parts(*this);
  for (uint32_t i = next_present(statements, 0); i < statements.size(); i = next_present(statements, i + 1)) {
    const Doc item = statement_item(statements, i);
    parts.add(when(!parts.empty(), kHardLine), item);
  }
  boundary_ = outer;
  return parts.concat();
}

Doc Printer::statement_item(NodeList statements, uint32_t index) {
  const Node statement = statements[index];
  const Doc printed = print_item(statement);
  const bool is_last = next_present(statements, index + 1) == statements.size();
  return !is_last && context_.blank_line_follows(statement) ? concat(printed, kHardLine) : printed;
}

Doc Printer::print_expression_statement(ExpressionStatement statement) {
  const Node expression = statement.expression();
  if (statement.is_directive() && expression.is<StringLiteral>()) {
    return concat(with_comments(expression, print_directive(expression.as<Literal>().raw())), semicolon_);
  }
  return concat(leading_semicolon(statement), print(expression), semicolon_);
}

// Without semicolons, whether a statement could be read as continuing the one before.
bool Printer::needs_leading_semicolon(Node statement) const {
  if (options_->semi || !statement.is<ExpressionStatement>()) return false;
  if (!parent(statement).is<Program, Block, SwitchCase>()) return false;
  if (context_.marked(statement, kIgnored) && statement.source().starts_with('(')) return true;
  for (Node node = statement.as<ExpressionStatement>().expression(); node; node = left_operand(node)) {
    if (node.is<ParenthesizedExpression, Array, TemplateLiteral, RegExpLiteral, JSXTree, TSTypeAssertion>() ||
        needs_parentheses(node)) {
      return true;
    }
    if (node.is<ArrowFunctionExpression>()) return !omits_arrow_parentheses(node.as<Function>());
    if (const auto unary = node.try_as<UnaryExpression>()) {
      return unary.op() == Operator::Plus || unary.op() == Operator::Minus;
    }
  }
  return false;
}

const AttachedComment* Printer::cast_after_semicolon(Node statement) {
  if (!context_.marked(statement, kLeading) || !needs_leading_semicolon(statement)) return nullptr;
  const AttachedComment* last = nullptr;
  context_.for_each_comment(statement, kLeading, [&](const AttachedComment& comment) { last = &comment; });
  return context_.is_type_cast(*last) ? last : nullptr;
}

Doc Printer::leading_semicolon(Node statement) {
  return when(needs_leading_semicolon(statement) && cast_after_semicolon(statement) == nullptr, ";");
}

Doc Printer::print_variables(VariableDeclaration declaration) {
  const NodeList declarators = declaration.declarations();
  const Node outer = parent(declaration);
  const bool in_loop_head = (outer.is<ForStatement>() && outer.as<ForStatement>().body() != declaration) ||
                            (outer.is<ForEach>() && outer.as<ForEach>().body() != declaration);
  Doc keyword;
  switch (declaration.keyword()) {
    case VariableKeyword::Const: keyword = concat("const "); break;
    case VariableKeyword::Let: keyword = concat("let "); break;
    case VariableKeyword::Var: keyword = concat("var "); break;
    default: keyword = concat(word(spelling(declaration.keyword())), " ");
  }
  Doc printed;
  if (declarators.size() == 1 && !has_comment(declarators[0])) {
    printed = print(declarators[0]);
  } else {
    const bool has_value = std::any_of(declarators.begin(), declarators.end(),
                                       [](Node node) { return bool(node.as<VariableDeclarator>().init()); });
    printed = indent(join(declarators, concat(",", has_value && !in_loop_head ? kHardLine : kLine)));
  }
  return group(when(declaration.is_declare(), "declare "), keyword, printed, when(!in_loop_head, semicolon_));
}

// The body of an `if` or a loop.
Doc Printer::print_clause(Node body) {
  const Doc printed = print(body);
  if (body.is<EmptyStatement>()) return has_comment(body, kLeading) ? concat(" ", printed) : printed;
  bool first = true;
  const bool starts_own_line = context_.any_comment(body, kLeading, [&](const AttachedComment& comment) {
    return std::exchange(first, false) &&
           (context_.spans_lines(comment) || trivia().starts_line(comment.span.start));
  });
  const bool is_block = body.is<BlockStatement>();
  if (starts_own_line) return is_block ? concat(kHardLine, printed) : indent(kHardLine, printed);
  const auto outer = parent(body).try_as<IfStatement>();
  const bool is_else_if = body.is<IfStatement>() && outer && outer.alternate() == body;
  return is_block || is_else_if ? concat(" ", printed) : indent(kLine, printed);
}

Doc Printer::print_condition(Node test) {
  const Doc line = has_comment(test) ? kEmpty : draft_node(test, DraftOf::Condition);
  return line ? line : condition_in_full(test);
}

Doc Printer::condition_in_full(Node test) {
  const Doc printed = print(test);
  return is_negated_logic(test) && !has_comment(test) ? printed : soft_block(printed);
}

Doc Printer::print_if(IfStatement statement) {
  const Doc condition = print_condition(statement.test());
  const Doc opening = group("if (", condition, ")", print_clause(statement.consequent()));
  if (!statement.alternate()) return opening;
  const Doc between = print_before_else(statement);
  return concat(opening, between, "else", group(print_clause(statement.alternate())));
}

// What stands between the first branch and `else`: its comments keep their lines.
Doc Printer::print_before_else(IfStatement statement) {
  const bool after_block = statement.consequent().is<BlockStatement>();
  if (!has_comment(statement, kDangling)) return after_block ? concat(" ") : kHardLine;
  const AttachedComment* first = nullptr;
  const AttachedComment* last = nullptr;
  context_.for_each_comment(statement, kDangling, [&](const AttachedComment& comment) {
    if (first == nullptr) first = &comment;
    last = &comment;
  });
  const bool own_line = trivia().starts_line(first->span.start);
  const Doc gap =
      own_line ? when(trivia().previous_line_is_blank(first->span.start), kHardLine) : concat(" ");
  const bool ends_line = last->is(kLineComment) || trivia().ends_line(last->span.end);
  return concat(when(own_line || !after_block, kHardLine), gap, dangling_comments(statement),
                ends_line ? kHardLine : concat(" "));
}

Doc Printer::print_for(ForStatement loop) {
  const Doc comments = dangling_comments(loop);
  const Doc before = when(bool(comments), concat(comments, kSoftLine));
  if (!loop.init() && !loop.test() && !loop.update()) {
    return concat(before, group("for (;;)", print_clause(loop.body())));
  }
  const Doc head = concat(print(loop.init()), ";", kLine, print(loop.test()), ";",
                          when(bool(loop.update()), kLine), print(loop.update()));
  return concat(before, group("for (", soft_block(head), ")", print_clause(loop.body())));
}

Doc Printer::print_for_each(ForEach loop) {
  return group(loop.is_await() ? concat("for await (") : concat("for ("), print(loop.left()),
               boundary_ ? align(1, boundary_) : kEmpty,
               loop.is<ForInStatement>() ? concat(" in ") : concat(" of "), print(loop.right()), ")",
               print_clause(loop.body()));
}

Doc Printer::print_do_while(DoWhileStatement loop) {
  return concat(group("do", print_clause(loop.body())),
                loop.body().is<BlockStatement>() ? concat(" ") : kHardLine, "while (",
                print_condition(loop.test()), ")", semicolon_);
}

Doc Printer::print_switch(SwitchStatement statement) {
  const Doc head = group("switch (", indent(kSoftLine, print(statement.discriminant())), kSoftLine, ")");
  const NodeList cases = statement.cases();
  Parts parts(*this);
  for (const Node clause : cases) {
    const Doc printed = print(clause);
    parts.add(kHardLine, printed,
              when(clause != cases.back() && context_.blank_line_follows(clause), kHardLine));
  }
  if (const Doc comments = dangling_comments(statement)) parts.add(kHardLine, comments);
  return concat(head, " {", indent(parts.concat()), kHardLine, "}");
}

Doc Printer::print_case(SwitchCase clause) {
  const Doc comments = dangling_comments(clause);
  const Doc label = concat(clause.test() ? concat("case ", print(clause.test()), ":") : concat("default:"),
                           when(bool(comments), " "), comments);
  const NodeList statements = clause.consequent();
  const uint32_t first = next_present(statements, 0);
  if (first == statements.size()) return label;
  if (statements[first].is<BlockStatement>() && next_present(statements, first + 1) == statements.size()) {
    return concat(label, " ", print(statements[first]));
  }
  return concat(label, indent(kHardLine, statement_list(clause, statements)));
}

Doc Printer::print_try(TryStatement statement) {
  return concat("try ", print(statement.block()), when(bool(statement.handler()), " "),
                print(statement.handler()), when(bool(statement.finalizer()), " finally "),
                print(statement.finalizer()));
}

Doc Printer::print_catch(CatchClause clause) {
  const Node parameter = clause.param();
  if (!parameter) return concat("catch ", print(clause.body()));
  const bool on_own_lines = context_.any_comment(parameter, 0, [&](const AttachedComment& comment) {
    return comment.is(kLineComment) || (comment.is(kLeading) && trivia().ends_line(comment.span.end)) ||
           (comment.is(kTrailing) && trivia().starts_line(comment.span.start));
  });
  const Doc printed = print(parameter);
  return concat("catch (", on_own_lines ? concat(indent(kSoftLine, printed), kSoftLine) : printed, ") ",
                print(clause.body()));
}

Doc Printer::print_labeled(LabeledStatement statement) {
  const bool is_empty = statement.body().is<EmptyStatement>() && !has_comment(statement.body(), kLeading);
  return concat(print(statement.label()), ":", when(!is_empty, " "), print(statement.body()));
}

Doc Printer::print_exit(Exit statement) {
  const Doc keyword = statement.is<ReturnStatement>() ? concat("return") : concat("throw");
  return concat(keyword, print_restricted_operand(statement.argument()), semicolon_);
}

Doc Printer::print_restricted_operand(Node operand) {
  if (!operand) return kEmpty;
  const Doc printed = print(operand);
  if (starts_with_comment_line(context_, operand))
    return concat(" (", indent(kHardLine, printed), kHardLine, ")");
  const auto ternary = operand.try_as<ConditionalExpression>();
  const bool is_curious_chain =
      ternary && options_->experimental_ternaries &&
      (ternary.consequent().is<ConditionalExpression>() || ternary.alternate().is<ConditionalExpression>());
  if (!is_binaryish(operand) && !is_curious_chain) return concat(" ", printed);
  return concat(" ", group(parenthesized_if_broken(printed)));
}

}  // namespace silt::js

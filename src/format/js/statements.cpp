#include "format/js/statements.h"

#include <algorithm>

#include "format/js/arrows.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/literals.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

bool is_present(Node statement) { return !statement.is<EmptyStatement>(); }

// The first statement from `index` on that is not empty, or the list's size.
uint32_t next_present(NodeList statements, uint32_t index) {
  while (index < statements.size() && !is_present(statements[index])) ++index;
  return index;
}

// Empty statements are rare, so only lists without them are left to be built while printing. Such a list
// must end its line, which that of `case a: b; /* c */` does not.
Doc statement_list(Printer& p, Node holder, NodeList statements) {
  const bool ends_line = !holder.is<SwitchCase>() || !p.has_comment(holder, kTrailing | kBlockComment);
  if (ends_line && std::all_of(statements.begin(), statements.end(), is_present)) {
    return statements.empty() ? kEmpty : p.items_of(holder, statements.size());
  }
  const Doc outer = std::exchange(p.boundary, doc::kLineSuffixBoundary);
  Parts parts(p.docs());
  for (uint32_t i = next_present(statements, 0); i < statements.size(); i = next_present(statements, i + 1)) {
    const Doc item = statement_item(p, statements, i);
    parts.add(p.when(!parts.empty(), kHardLine), item);
  }
  p.boundary = outer;
  return parts.concat();
}

// What stands between the first branch and `else`: its comments keep their lines.
Doc print_before_else(Printer& p, IfStatement statement) {
  const bool after_block = statement.consequent().is<BlockStatement>();
  if (!p.has_comment(statement, kDangling)) return after_block ? p.concat(" ") : kHardLine;
  const AttachedComment* first = nullptr;
  const AttachedComment* last = nullptr;
  p.context.for_each_comment(statement, kDangling, [&](const AttachedComment& comment) {
    if (first == nullptr) first = &comment;
    last = &comment;
  });
  const bool own_line = p.trivia().starts_line(first->span.start);
  const Doc gap =
      own_line ? p.when(p.trivia().previous_line_is_blank(first->span.start), kHardLine) : p.concat(" ");
  const bool ends_line = last->is(kLineComment) || p.trivia().ends_line(last->span.end);
  return p.concat(p.when(own_line || !after_block, kHardLine), gap, dangling_comments(p, statement),
                  ends_line ? kHardLine : p.concat(" "));
}

}  // namespace

bool closes_when_empty(const Context& context, Node block) {
  const Node parent = context.parent(block);
  if (parent.is<CatchClause>()) return !context.parent(parent).as<TryStatement>().finalizer();
  return block.is<StaticBlock, TSModuleBlock>() ||
         parent.is<Function, ForStatement, WhileStatement, DoWhileStatement>();
}

bool is_negated_logic(Node test) {
  for (int count = 0; count < 2; ++count) {
    if (!test.is<UnaryExpression>() || test.as<Unary>().op() != Operator::Not) return false;
    test = test.as<Unary>().argument();
    if (test.is<LogicalExpression>()) return true;
  }
  return false;
}

Doc print_program(Printer& p, Program program) {
  const Doc statements = statement_list(p, program, program.body());
  return p.concat(statements, dangling_comments(p, program));
}

Doc print_block(Printer& p, Block block) {
  const Doc statements = statement_list(p, block, block.body());
  const Doc comments = dangling_comments(p, block);
  const Doc contents =
      comments ? p.concat(statements, p.when(bool(statements), kHardLine), comments) : statements;
  if (contents) return p.concat("{", p.indent(kHardLine, contents), kHardLine, "}");
  return closes_when_empty(p.context, block) ? p.concat("{}") : p.concat("{", kHardLine, "}");
}

Doc statement_item(Printer& p, NodeList statements, uint32_t index) {
  const Node statement = statements[index];
  const Doc printed = print_item(p, statement);
  const bool is_last = next_present(statements, index + 1) == statements.size();
  return !is_last && p.context.blank_line_follows(statement) ? p.concat(printed, kHardLine) : printed;
}

Doc print_expression_statement(Printer& p, ExpressionStatement statement) {
  const Node expression = statement.expression();
  if (statement.is_directive() && expression.is<StringLiteral>()) {
    return p.concat(with_comments(p, expression, print_directive(p, expression.as<Literal>().raw())),
                    p.semicolon);
  }
  if (is_sample_element(p, statement)) return print(p, expression);
  return p.concat(leading_semicolon(p, statement), print(p, expression), p.semicolon);
}

bool is_sample_element(const Printer& p, ExpressionStatement statement) {
  if (!p.setting.is_in_markdown()) return false;
  const auto program = p.parent(statement).try_as<Program>();
  return program && program.body().size() == 1 && statement.expression().is<JSXTree>();
}

// Without semicolons, whether a statement could be read as continuing the one before.
bool needs_leading_semicolon(const Printer& p, Node statement) {
  if (!could_continue_previous(p, statement)) return false;
  if (p.context.marked(statement, kIgnored) && statement.source().starts_with('(')) return true;
  for (Node node = statement.as<ExpressionStatement>().expression(); node; node = left_operand(node)) {
    if (node.is<ParenthesizedExpression, Array, TemplateLiteral, RegExpLiteral, JSXTree, TSTypeAssertion>() ||
        p.needs_parentheses(node)) {
      return true;
    }
    if (node.is<ArrowFunctionExpression>()) return !omits_arrow_parentheses(p, node.as<Function>());
    if (const auto unary = node.try_as<UnaryExpression>()) {
      return unary.op() == Operator::Plus || unary.op() == Operator::Minus;
    }
  }
  return false;
}

const AttachedComment* cast_after_semicolon(Printer& p, Node statement) {
  if (!p.context.marked(statement, kLeading) || !needs_leading_semicolon(p, statement)) return nullptr;
  const AttachedComment* last = nullptr;
  p.context.for_each_comment(statement, kLeading, [&](const AttachedComment& comment) { last = &comment; });
  return p.context.is_type_cast(*last) ? last : nullptr;
}

Doc leading_semicolon(Printer& p, Node statement) {
  return p.when(needs_leading_semicolon(p, statement) && cast_after_semicolon(p, statement) == nullptr, ";");
}

Doc print_variables(Printer& p, VariableDeclaration declaration) {
  const NodeList declarators = declaration.declarations();
  const bool in_loop_head = is_in_loop_head(p.context, declaration);
  Doc keyword;
  switch (declaration.keyword()) {
    case VariableKeyword::Const: keyword = p.concat("const "); break;
    case VariableKeyword::Let: keyword = p.concat("let "); break;
    case VariableKeyword::Var: keyword = p.concat("var "); break;
    default: keyword = p.concat(p.word(spelling(declaration.keyword())), " ");
  }
  Doc printed;
  if (declarators.size() == 1 && !p.has_comment(declarators[0])) {
    printed = print(p, declarators[0]);
  } else {
    // let a = 1,⏎b; has a line for each, and let a, b; only if it must.
    const bool has_value = std::any_of(declarators.begin(), declarators.end(),
                                       [](Node node) { return bool(node.as<VariableDeclarator>().init()); });
    printed = p.indent(join(p, declarators, p.concat(",", has_value && !in_loop_head ? kHardLine : kLine)));
  }
  return p.group(p.when(declaration.is_declare(), "declare "), keyword, printed,
                 p.when(!in_loop_head, p.semicolon));
}

// The body of an `if` or a loop.
Doc print_clause(Printer& p, Node body) {
  const Doc printed = print(p, body);
  if (body.is<EmptyStatement>()) return p.has_comment(body, kLeading) ? p.concat(" ", printed) : printed;
  bool first = true;
  // if (a)⏎// c⏎b;
  const bool starts_own_line = p.context.any_comment(body, kLeading, [&](const AttachedComment& comment) {
    return std::exchange(first, false) &&
           (p.context.spans_lines(comment) || p.trivia().starts_line(comment.span.start));
  });
  const bool is_block = body.is<BlockStatement>();
  if (starts_own_line) return is_block ? p.concat(kHardLine, printed) : p.indent(kHardLine, printed);
  const auto outer = p.parent(body).try_as<IfStatement>();
  const bool is_else_if = body.is<IfStatement>() && outer && outer.alternate() == body;
  return is_block || is_else_if ? p.concat(" ", printed) : p.indent(kLine, printed);
}

Doc print_condition(Printer& p, Node test) {
  const Doc line = p.has_comment(test) ? kEmpty : draft_node(p, test, DraftOf::Condition);
  return line ? line : condition_in_full(p, test);
}

Doc condition_in_full(Printer& p, Node test) {
  const Doc printed = print(p, test);
  return is_negated_logic(test) && !p.has_comment(test) ? printed : p.soft_block(printed);
}

Doc print_if(Printer& p, IfStatement statement) {
  const Doc condition = print_condition(p, statement.test());
  const Doc opening = p.group("if (", condition, ")", print_clause(p, statement.consequent()));
  if (!statement.alternate()) return opening;
  const Doc between = print_before_else(p, statement);
  return p.concat(opening, between, "else", p.group(print_clause(p, statement.alternate())));
}

Doc print_for(Printer& p, ForStatement loop) {
  const Doc comments = dangling_comments(p, loop);
  const Doc before = p.when(bool(comments), p.concat(comments, kSoftLine));
  if (!loop.init() && !loop.test() && !loop.update()) {
    return p.concat(before, p.group("for (;;)", print_clause(p, loop.body())));
  }
  const Doc head = p.concat(print(p, loop.init()), ";", kLine, print(p, loop.test()), ";",
                            p.when(bool(loop.update()), kLine), print(p, loop.update()));
  return p.concat(before, p.group("for (", p.soft_block(head), ")", print_clause(p, loop.body())));
}

Doc print_for_each(Printer& p, ForEach loop) {
  return p.group(loop.is_await() ? p.concat("for await (") : p.concat("for ("), print(p, loop.left()),
                 p.boundary ? p.align(1, p.boundary) : kEmpty,
                 loop.is<ForInStatement>() ? p.concat(" in ") : p.concat(" of "), print(p, loop.right()), ")",
                 print_clause(p, loop.body()));
}

Doc print_do_while(Printer& p, DoWhileStatement loop) {
  return p.concat(p.group("do", print_clause(p, loop.body())),
                  loop.body().is<BlockStatement>() ? p.concat(" ") : kHardLine, "while (",
                  print_condition(p, loop.test()), ")", p.semicolon);
}

Doc print_switch(Printer& p, SwitchStatement statement) {
  const Doc head =
      p.group("switch (", p.indent(kSoftLine, print(p, statement.discriminant())), kSoftLine, ")");
  const NodeList cases = statement.cases();
  Parts parts(p.docs());
  for (const Node clause : cases) {
    const Doc printed = print(p, clause);
    parts.add(kHardLine, printed,
              p.when(clause != cases.back() && p.context.blank_line_follows(clause), kHardLine));
  }
  if (const Doc comments = dangling_comments(p, statement)) parts.add(kHardLine, comments);
  return p.concat(head, " {", p.indent(parts.concat()), kHardLine, "}");
}

Doc print_case(Printer& p, SwitchCase clause) {
  const Doc comments = dangling_comments(p, clause);
  const Doc label =
      p.concat(clause.test() ? p.concat("case ", print(p, clause.test()), ":") : p.concat("default:"),
               p.when(bool(comments), " "), comments);
  const NodeList statements = clause.consequent();
  const uint32_t first = next_present(statements, 0);
  if (first == statements.size()) return label;
  // case a: { stays on one line.
  if (statements[first].is<BlockStatement>() && next_present(statements, first + 1) == statements.size()) {
    return p.concat(label, " ", print(p, statements[first]));
  }
  return p.concat(label, p.indent(kHardLine, statement_list(p, clause, statements)));
}

Doc print_try(Printer& p, TryStatement statement) {
  return p.concat("try ", print(p, statement.block()), p.when(bool(statement.handler()), " "),
                  print(p, statement.handler()), p.when(bool(statement.finalizer()), " finally "),
                  print(p, statement.finalizer()));
}

Doc print_catch(Printer& p, CatchClause clause) {
  const Node parameter = clause.param();
  if (!parameter) return p.concat("catch ", print(p, clause.body()));
  // catch (⏎// c⏎error⏎)
  const bool on_own_lines = p.context.any_comment(parameter, 0, [&](const AttachedComment& comment) {
    return comment.is(kLineComment) || (comment.is(kLeading) && p.trivia().ends_line(comment.span.end)) ||
           (comment.is(kTrailing) && p.trivia().starts_line(comment.span.start));
  });
  const Doc printed = print(p, parameter);
  return p.concat("catch (", on_own_lines ? p.concat(p.indent(kSoftLine, printed), kSoftLine) : printed, ") ",
                  print(p, clause.body()));
}

Doc print_labeled(Printer& p, LabeledStatement statement) {
  const bool is_empty = statement.body().is<EmptyStatement>() && !p.has_comment(statement.body(), kLeading);
  return p.concat(print(p, statement.label()), ":", p.when(!is_empty, " "), print(p, statement.body()));
}

Doc print_exit(Printer& p, Exit statement) {
  const Doc keyword = statement.is<ReturnStatement>() ? p.concat("return") : p.concat("throw");
  return p.concat(keyword, print_restricted_operand(p, statement.argument()), p.semicolon);
}

Doc print_restricted_operand(Printer& p, Node operand) {
  if (!operand) return kEmpty;
  const Doc printed = print(p, operand);
  if (starts_with_comment_line(p.context, p.options, operand))
    return p.concat(" (", p.indent(kHardLine, printed), kHardLine, ")");
  const auto ternary = operand.try_as<ConditionalExpression>();
  const bool is_curious_chain =
      ternary && p.options.experimental_ternaries &&
      (ternary.consequent().is<ConditionalExpression>() || ternary.alternate().is<ConditionalExpression>());
  // return (⏎a &&⏎b⏎) has parentheses only if it breaks.
  if (!is_binaryish(operand) && !is_curious_chain) return p.concat(" ", printed);
  return p.concat(" ", p.group(p.parenthesized_if_broken(printed)));
}

}  // namespace silt::js

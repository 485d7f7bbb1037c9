#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "silt/kinds.h"

namespace silt::syntax {

// clang-format off
enum class Tok : uint8_t {
  // In the order of silt::Operator.
  Plus, Minus, Star, Slash, Percent, StarStar, ShiftLeft, ShiftRight, ShiftRightUnsigned,
  Ampersand, Bar, Caret, Equal, NotEqual, StrictEqual, StrictNotEqual, Less, LessEqual, Greater, GreaterEqual,
  In, Instanceof, And, Or, Coalesce, Bang, Tilde, Typeof, Void, Delete, Increment, Decrement,
  Assign, PlusAssign, MinusAssign, StarAssign, SlashAssign, PercentAssign, StarStarAssign,
  ShiftLeftAssign, ShiftRightAssign, ShiftRightUnsignedAssign, AmpersandAssign, BarAssign, CaretAssign,
  AndAssign, OrAssign, CoalesceAssign,

  OpenParen, CloseParen, OpenBracket, CloseBracket, OpenBrace, CloseBrace, Dot, Ellipsis, Semicolon, Comma,
  Colon, Question, QuestionDot, Arrow, At,

  End, Invalid, JsxText, RegExp, PrivateName, String, Number, BigInt,
  TemplateHead,  // a piece of template that ends in `${`
  TemplateTail,  // one that ends in a backtick

  // Reserved words that are not operators.
  Break, Case, Catch, Class, Const, Continue, Debugger, Default, Do, Else, Enum, Export, Extends, False,
  Finally, For, Function, If, Import, New, Null, Return, Super, Switch, This, Throw, True, Try, Var, While, With,

  // Words that can be identifiers.
  Identifier, Abstract, Accessor, Any, As, Assert, Asserts, Async, Await, BigIntWord, Boolean, Declare, Defer,
  From, Get, Global, Implements, Infer, Interface, Intrinsic, Is, Keyof, Let, Module, Namespace, Never,
  NumberWord, Object, Of, Out, Override, Private, Protected, Public, Readonly, Require, Satisfies, Set, Source,
  Static, StringWord, Symbol, Type, Undefined, Unique, Unknown, Using, Yield,
};

// Empty for tokens whose text varies.
inline constexpr auto kSpellings = std::to_array<std::string_view>({
  "+", "-", "*", "/", "%", "**", "<<", ">>", ">>>",
  "&", "|", "^", "==", "!=", "===", "!==", "<", "<=", ">", ">=",
  "in", "instanceof", "&&", "||", "??", "!", "~", "typeof", "void", "delete", "++", "--",
  "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "?\?=",
  "(", ")", "[", "]", "{", "}", ".", "...", ";", ",", ":", "?", "?.", "=>", "@",
  "", "", "", "", "", "", "", "", "", "",
  "break", "case", "catch", "class", "const", "continue", "debugger", "default", "do", "else", "enum", "export",
  "extends", "false", "finally", "for", "function", "if", "import", "new", "null", "return", "super", "switch",
  "this", "throw", "true", "try", "var", "while", "with",
  "", "abstract", "accessor", "any", "as", "assert", "asserts", "async", "await", "bigint", "boolean", "declare",
  "defer", "from", "get", "global", "implements", "infer", "interface", "intrinsic", "is", "keyof", "let",
  "module", "namespace", "never", "number", "object", "of", "out", "override", "private", "protected", "public",
  "readonly", "require", "satisfies", "set", "source", "static", "string", "symbol", "type", "undefined",
  "unique", "unknown", "using", "yield",
});
// clang-format on
static_assert(kSpellings.size() == static_cast<size_t>(Tok::Yield) + 1);
static_assert(static_cast<int>(Tok::CoalesceAssign) == static_cast<int>(Operator::CoalesceAssign));

constexpr std::string_view spelling(Tok kind) { return kSpellings[static_cast<size_t>(kind)]; }
constexpr Operator operator_of(Tok kind) { return static_cast<Operator>(kind); }
constexpr bool is_assignment(Tok kind) { return kind >= Tok::Assign && kind <= Tok::CoalesceAssign; }
constexpr bool is_identifier(Tok kind) { return kind >= Tok::Identifier; }
constexpr bool is_template(Tok kind) { return kind == Tok::TemplateHead || kind == Tok::TemplateTail; }
// An identifier or a reserved word.
constexpr bool is_word(Tok kind) {
  return kind >= Tok::Break || kind == Tok::In || kind == Tok::Instanceof ||
         (kind >= Tok::Typeof && kind <= Tok::Delete);
}
constexpr bool is_property_name(Tok kind) {
  return is_word(kind) || (kind >= Tok::PrivateName && kind <= Tok::BigInt) || kind == Tok::OpenBracket;
}

struct Token {
  uint32_t start = 0;
  uint32_t end = 0;
  Tok kind = Tok::End;
  bool on_new_line = false;
  // A name has an escape, and so is no keyword; a template has one that only a tag allows.
  bool escaped = false;
};

}  // namespace silt::syntax

#pragma once

#include <optional>
#include <string_view>

#include "silt/format.h"

namespace silt::format {

using Parser = FormatOptions::Parser;

// Which part of its language a text is.
enum class Fragment : uint8_t {
  File,
  MdxModule,     // a script of nothing but imports and exports
  MdxElements,   // a block of MDX's JSX inside one more element, of which only the children are printed
  Declarations,  // of a stylesheet, as in HTML's `style` attribute

  // The rest are pieces of scripts that stand in markup.
  Expression,
  EventHandler,        // onclick="a(); b()"
  VueBinding,          // an expression in which `|` starts a filter
  VueEventHandler,     // an expression, or else statements
  Parameters,          // without parentheses, as those of a slot
  LoopVariables,       // the same, but printed with them if there are several
  TypeParameters,      // without angle brackets
  AngularExpression,   // [a]="b | c"
  AngularAction,       // (a)="b = c; d()"
  AngularMicrosyntax,  // *a="let b of c; trackBy: d"
};

constexpr bool is_piece_of_script(Fragment fragment) { return fragment >= Fragment::Expression; }
constexpr bool is_angular(Fragment fragment) { return fragment >= Fragment::AngularExpression; }

// The labels of the document of a piece of a script.
enum FragmentShape : uint32_t {
  kOpenFragment = 1,
  kDelimitedFragment = 2,  // it has brackets or quotes of its own to break in, as an object does
};

// What a script puts into a stylesheet for a substitution of its template, followed by that one's number.
inline constexpr std::string_view kStylesheetPlaceholder = "@prettier-placeholder-";

// What a guest needs to know about the place where it stands.
struct Setting {
  Fragment fragment = Fragment::File;
  // The parser of the text that holds this one; the composer sets it.
  std::optional<Parser> host;
  // The value of an HTML attribute, where double quotes are to be avoided.
  bool in_attribute = false;
  // Between `{{` and `}}`, where two closing braces must not meet.
  bool in_interpolation = false;
  // An expression whose strings are lists of classes, for a plugin to sort.
  bool holds_classes = false;

  bool is_in_markdown() const { return host == Parser::Markdown || host == Parser::Mdx; }
};

// What one text is formatted under.
struct Job {
  // Its `parser` is this text's. The range, cursor, pragma and line end options are not a language's concern.
  FormatOptions options;
  // Not opened: its extension selects a dialect.
  std::string_view path;
  Setting setting;
  // The columns before every line. With any, the text starts with a line break. Only stylesheets, which take
  // whole levels, and languages that widen ranges are given some.
  uint32_t indentation = 0;
};

}  // namespace silt::format

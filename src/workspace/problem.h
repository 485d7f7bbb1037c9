#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::workspace {

// Why a request failed.
struct Problem {
  enum class Kind : uint8_t {
    BadOption,  // a value that an option does not take
    Settings,   // a configuration or ignore file that cannot be used
    NoParser,   // a file of no known language
    HandOff,    // the project's Prettier or a plugin is missing, or failed
    Source,     // a fault in the text, at `span`
  };

  Kind kind;
  std::string message;
  Span span;

  // Whether it is about the settings, so that other files would meet it too.
  bool is_in_settings() const { return kind == Kind::BadOption || kind == Kind::Settings; }
};

using Warnings = std::vector<std::string>;

template <class T>
struct Outcome {
  T value = {};  // meaningless if there is a problem
  std::optional<Problem> problem;
  // A warning about a file of settings comes once, with the request that loaded it.
  Warnings warnings;
};

// Carries a problem inside this layer. A Workspace catches it and returns the problem.
struct Failure : std::exception {
  Failure(Problem::Kind kind, std::string message, Span span = {})
      : problem{kind, std::move(message), span} {}
  const char* what() const noexcept override { return problem.message.c_str(); }

  Problem problem;
};

Failure bad_settings(std::string_view path, std::string_view reason);
Failure bad_settings(std::string_view path, std::string_view text, const Diagnostic& fault);

// The message with its line and column.
std::string describe_fault(std::string_view source, Span span, std::string_view message);

}  // namespace silt::workspace

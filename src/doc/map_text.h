#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "silt/doc.h"

namespace silt::doc {

// Gives what stands for a piece of text, or nothing to keep it. It may build documents.
using TextMapping = std::function<std::optional<Doc>(std::string_view text)>;

// A copy of `doc`, which has no drafts or deferred parts, with its pieces of text replaced. Pieces next to
// each other are not joined. What does not change is shared with `doc`, and replacements are not looked into.
Doc map_text(Builder& builder, Doc doc, const TextMapping& mapping);

// False if no text of `doc` has the byte, which is quicker to tell. All its text must have been built since
// the builder had the size `since`.
bool may_hold(const Builder& builder, Doc doc, size_t since, char byte);

}  // namespace silt::doc

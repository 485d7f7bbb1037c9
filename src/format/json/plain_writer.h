#pragma once

// Nearly all JSON is strict: it has no comments, bare keys or trailing commas. Its layout can be settled
// while it is read, so this goes from text to text in one pass, with no tree and no document. It must give
// exactly the text of the JavaScript printer, which takes over wherever this gives up.

#include "silt/flat_array.h"
#include "silt/format.h"

namespace silt::json {

// Replaces `out` with the formatted text, unless the source is not strict JSON or the dialect is JSON5.
bool write_plain(const SourceText& source, const FormatOptions& options, FlatArray<char>& out);

}  // namespace silt::json

#pragma once

// Where a comment goes when its neighbours in the tree would put it in a worse place.

#include "format/js/comment_site.h"

namespace silt::js {

// Whether a rule took the comment.
bool apply_comment_rules(const CommentSite& site);

}  // namespace silt::js

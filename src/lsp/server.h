#pragma once

namespace silt::lsp {

// Speaks the Language Server Protocol on the standard streams until the client leaves. Returns the exit code.
int serve();

}  // namespace silt::lsp

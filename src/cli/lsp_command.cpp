#include "cli/command.h"
#include "lsp/server.h"

namespace silt::cli {

const Command& lsp_command() {
  // Some clients always pass this.
  static constexpr Flag kFlags[] = {{"stdio"}};
  static constexpr Command kCommand = {
      .name = "lsp",
      .summary = "Format and check an editor's documents, as a language server on the standard streams.",
      .flags = kFlags,
      .run = [](const Arguments&) { return lsp::serve(); }};
  return kCommand;
}

}  // namespace silt::cli

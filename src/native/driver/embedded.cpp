#include "native/driver/embedded.h"

namespace silt::native {

std::string_view runtime_text() {
  return
#include "runtime_text.inc"
      ;
}

std::string_view prelude_text() {
  return
#include "prelude_text.inc"
      ;
}

std::string_view general_runtime_text() {
  return
#include "general_runtime_text.inc"
      ;
}

std::string_view general_prelude_text() {
  return
#include "general_prelude_text.inc"
      ;
}

}  // namespace silt::native

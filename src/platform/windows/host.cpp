#include "platform/host.h"

#include "platform/windows/system.h"

namespace silt::platform {

void* host_function(const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(nullptr), name));
}

}  // namespace silt::platform

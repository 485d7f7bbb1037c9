#pragma once

namespace silt::platform {

// A function that the executable which loaded this library exports, or null. Only Windows needs and has this.
void* host_function(const char* name);

}  // namespace silt::platform

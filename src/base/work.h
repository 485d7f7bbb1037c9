#pragma once

#include <cstdint>

namespace silt {

// With the CMake option SILT_COUNT_WORK, the number of basic blocks of the parsers and formatters that this
// thread has run. Unlike time, it is the same in every run, so tests can tell how it grows.
extern thread_local constinit uint64_t work_done;

}  // namespace silt

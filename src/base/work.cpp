#include "base/work.h"

#ifdef SILT_COUNT_WORK

thread_local constinit uint64_t silt::work_done = 0;

// The compiler calls this at the start of each basic block. This file is compiled without such calls.
extern "C" void __sanitizer_cov_trace_pc() { ++silt::work_done; }

#endif

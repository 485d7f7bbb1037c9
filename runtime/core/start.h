// The start of the process, and the end of its stack.

// Deep enough for any recursion that Node allows. Pages are only taken as they are used.
enum { SILT_STACK_SIZE = 64 << 20 };

// Left for the frames between two checks, and for making the error.
enum { SILT_STACK_RESERVE = 1 << 20 };

// Any fault but one near the stack is left to end the process as usual.
SILT_RARE static void silt_on_fault(int number, siginfo_t* info, void* context) {
  (void)number, (void)context;
  if ((uintptr_t)silt_stack_top - (uintptr_t)info->si_addr > 2 * (uintptr_t)SILT_STACK_SIZE) return;
  silt_counts_arenas = false;
  silt_fail("Uncaught RangeError: Maximum call stack size exceeded");
}

SILT_RARE static void silt_guard_stack(void) {
  static char signal_stack[1 << 16];
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = limit.rlim_max < SILT_STACK_SIZE ? limit.rlim_max : SILT_STACK_SIZE;
  setrlimit(RLIMIT_STACK, &limit);
  silt_stack_limit = silt_stack_top - limit.rlim_cur + SILT_STACK_RESERVE;
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  sigaction(
      SIGSEGV,
      &(struct sigaction){.sa_sigaction = silt_on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND},
      NULL);
}

static void silt_main(void);

int main(int count, char** words) {
  (void)count;
  const char* const statistics = getenv("SILT_ARENA_STATS");
  silt_counts_arenas = statistics && *statistics && *statistics != '0';
  if (silt_counts_arenas) silt_own_room = 0;
  silt_argument_words = words;
  silt_started_at = silt_clock(CLOCK_MONOTONIC);
  for (uint32_t unit = 0; unit < 256; unit++) silt_make_character(unit);
  silt_stack_top = __builtin_frame_address(0);
  silt_guard_stack();
  const char* const stress = silt_sweeper.is_stressed ? getenv("SILT_STRESS") : NULL;
  silt_stress_is_off = stress && *stress == '0';
  if (silt_sweeper.sweeps_global || silt_is_stressed()) silt_make_swept(&silt_global);
  // Through a pointer, or the compiler would take the program for code that runs once and needs no speed.
  void (*volatile program)(void) = silt_main;
  program();
  silt_exit(silt_exit_status);
}

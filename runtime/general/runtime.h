// The runtime of programs with general objects. It follows the other runtime, whose declarations it replaces
// where it has the same names.

// clang-format off
#include "values.h"
#include "shapes.h"
#include "own.h"
#include "lookups.h"
#include "properties.h"
#include "caches.h"
#include "items.h"
#include "inlining.h"
#include "operators.h"
#include "wholes.h"
#include "environments.h"
#include "functions.h"
#include "members.h"
#include "iteration.h"
#include "json.h"
#include "bigint.h"
#include "patterns.h"
#include "sha512.h"
#include "system.h"
#include "library.h"

// What nvcc gives every file without being asked. Only names that it brings are brought, so that a missing #include
// fails here as it does there.
#pragma once

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include "cuemu/atomics.h"
#include "cuemu/builtins.h"
#include "cuemu/entry.h"
#include "cuemu/entry_points.h"
#include "cuemu/integer_math.h"
#include "cuemu/launch.h"
#include "cuemu/launch_attributes.h"
#include "cuemu/packed_math.h"
#include "cuemu/ptx.h"
#include "cuemu/qualifiers.h"
#include "cuemu/real_math.h"
#include "cuemu/runtime_api.h"
#include "cuemu/runtime_templates.h"
#include "cuemu/vector_types.h"
#include "cuemu/warp.h"

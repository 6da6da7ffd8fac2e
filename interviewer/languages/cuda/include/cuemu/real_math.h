// The floating-point functions and intrinsics that the C library lacks. The fast intrinsics are exact here.
#pragma once

#include <limits.h>
#include <math.h>

#include "qualifiers.h"

// Some C libraries declare these names, with or without defining them.
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __tanhf tanhf
#define __sincosf sincosf
#define __powf cuemu_powf
#define exp10f cuemu_exp10f
#define sincosf cuemu_sincosf
#define rsqrt cuemu_rsqrt
#define rsqrtf cuemu_rsqrtf
#define sinpif cuemu_sinpif
#define cospif cuemu_cospif
#define sinpi cuemu_sinpi
#define cospi cuemu_cospi

// Unlike powf, it is NaN for a negative base, even when squaring.
CUEMU_PURE float __powf(float x, float y) { return static_cast<float>(exp2(y * log2(double{x}))); }
CUEMU_PURE float exp10f(float x) { return powf(10, x); }
CUEMU_FN void sincosf(float x, float* sine, float* cosine) { *sine = sinf(x), *cosine = cosf(x); }
CUEMU_FN void sincos(float x, float* sine, float* cosine) { sincosf(x, sine, cosine); }
CUEMU_PURE float rsqrtf(float x) { return static_cast<float>(1 / sqrt(double{x})); }
CUEMU_PURE float rsqrt(float x) { return rsqrtf(x); }
CUEMU_PURE double rsqrt(double x) { return 1 / sqrt(x); }
CUEMU_PURE float rcbrtf(float x) { return 1 / cbrtf(x); }
CUEMU_PURE float sinpif(float x) { return static_cast<float>(sin(M_PI * x)); }
CUEMU_PURE float cospif(float x) { return static_cast<float>(cos(M_PI * x)); }
CUEMU_PURE double sinpi(double x) { return sin(M_PI * x); }
CUEMU_PURE double cospi(double x) { return cos(M_PI * x); }
CUEMU_FN void sincospif(float x, float* sine, float* cosine) { *sine = sinpif(x), *cosine = cospif(x); }
CUEMU_FN void sincospi(double x, double* sine, double* cosine) { *sine = sinpi(x), *cosine = cospi(x); }
CUEMU_PURE double rcbrt(double x) { return 1 / cbrt(x); }
CUEMU_PURE double rhypot(double x, double y) { return 1 / hypot(x, y); }
CUEMU_PURE double norm3d(double x, double y, double z) { return hypot(hypot(x, y), z); }
CUEMU_PURE double norm4d(double x, double y, double z, double w) { return hypot(hypot(x, y), hypot(z, w)); }
CUEMU_PURE float norm3df(float x, float y, float z) { return static_cast<float>(norm3d(x, y, z)); }
CUEMU_PURE float norm4df(float x, float y, float z, float w) { return static_cast<float>(norm4d(x, y, z, w)); }
CUEMU_PURE float rnorm3df(float x, float y, float z) { return static_cast<float>(1 / norm3d(x, y, z)); }
CUEMU_PURE float rnorm4df(float x, float y, float z, float w) { return static_cast<float>(1 / norm4d(x, y, z, w)); }
CUEMU_PURE float normcdff(float x) { return static_cast<float>(erfc(-x * M_SQRT1_2) / 2); }
CUEMU_PURE double normcdf(double x) { return erfc(-x * M_SQRT1_2) / 2; }
CUEMU_PURE float rhypotf(float x, float y) { return 1 / hypotf(x, y); }
CUEMU_PURE float fdividef(float x, float y) { return x / y; }
CUEMU_PURE float __fdividef(float x, float y) { return fabsf(y) > 0x1p126f ? x * copysignf(0, y) : x / y; }
CUEMU_PURE float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
CUEMU_PURE float __frsqrt_rn(float x) { return rsqrtf(x); }

namespace cuemu {

enum class Rounding { kNearest, kZero, kUp, kDown };

// A sum for `to_float`. If the smaller term is too small to change it, it still tips the sum to its own side.
CUEMU_PURE long double tipped_sum(long double a, long double b) {
  const long double sum = a + b, lost = fabsl(a) > fabsl(b) ? b - (sum - a) : a - (sum - b);
  return isfinite(sum) && lost != 0 && sum == static_cast<float>(sum) ? nextafterl(sum, lost * INFINITY) : sum;
}

CUEMU_PURE float to_float(long double exact, Rounding rounding) {
  const float nearest = static_cast<float>(exact);
  const bool up = rounding == Rounding::kUp || (rounding == Rounding::kZero && exact < 0);
  if (rounding == Rounding::kNearest || (up ? !(nearest < exact) : !(nearest > exact))) return nearest;
  return nextafterf(nearest, up ? INFINITY : -INFINITY);
}

// The GPU saturates, and makes NaN zero.
template <class Integer>
CUEMU_PURE Integer to_integer(double x, Rounding rounding, Integer least, Integer most) {
  const double whole = rounding == Rounding::kNearest ? nearbyint(x)
                       : rounding == Rounding::kZero  ? trunc(x)
                       : rounding == Rounding::kUp    ? ceil(x)
                                                      : floor(x);
  return x != x ? 0 : whole <= double(least) ? least : whole >= double(most) ? most : static_cast<Integer>(whole);
}

}  // namespace cuemu

#define CUEMU_FOR_ROUNDINGS(X)     \
  X(rn, cuemu::Rounding::kNearest) \
  X(rz, cuemu::Rounding::kZero) X(ru, cuemu::Rounding::kUp) X(rd, cuemu::Rounding::kDown)

#define CUEMU_ROUNDED(mode, rounding)                                                                                \
  CUEMU_PURE float __fadd_##mode(float a, float b) { return cuemu::to_float(cuemu::tipped_sum(a, b), rounding); }    \
  CUEMU_PURE float __fsub_##mode(float a, float b) { return cuemu::to_float(cuemu::tipped_sum(a, -b), rounding); }   \
  CUEMU_PURE float __fmul_##mode(float a, float b) { return cuemu::to_float(1.0L * a * b, rounding); }               \
  CUEMU_PURE float __fdiv_##mode(float a, float b) { return cuemu::to_float(1.0L * a / b, rounding); }               \
  CUEMU_PURE float __fmaf_##mode(float a, float b, float c) {                                                        \
    return cuemu::to_float(cuemu::tipped_sum(1.0L * a * b, c), rounding);                                            \
  }                                                                                                                  \
  CUEMU_PURE float __frcp_##mode(float x) { return cuemu::to_float(1.0L / x, rounding); }                            \
  CUEMU_PURE float __fsqrt_##mode(float x) { return cuemu::to_float(sqrtl(x), rounding); }                           \
  CUEMU_PURE float __double2float_##mode(double x) { return cuemu::to_float(x, rounding); }                          \
  CUEMU_PURE float __int2float_##mode(int x) { return cuemu::to_float(x, rounding); }                                \
  CUEMU_PURE float __uint2float_##mode(unsigned x) { return cuemu::to_float(x, rounding); }                          \
  CUEMU_PURE float __ll2float_##mode(long long x) { return cuemu::to_float(x, rounding); }                           \
  CUEMU_PURE int __float2int_##mode(float x) { return cuemu::to_integer(x, rounding, INT_MIN, INT_MAX); }            \
  CUEMU_PURE int __double2int_##mode(double x) { return cuemu::to_integer(x, rounding, INT_MIN, INT_MAX); }          \
  CUEMU_PURE unsigned __float2uint_##mode(float x) { return cuemu::to_integer(x, rounding, 0u, UINT_MAX); }          \
  CUEMU_PURE long long __float2ll_##mode(float x) { return cuemu::to_integer(x, rounding, LLONG_MIN, LLONG_MAX); }   \
  CUEMU_PURE float __ull2float_##mode(unsigned long long x) { return cuemu::to_float(x, rounding); }                 \
  CUEMU_PURE unsigned __double2uint_##mode(double x) { return cuemu::to_integer(x, rounding, 0u, UINT_MAX); }        \
  CUEMU_PURE long long __double2ll_##mode(double x) { return cuemu::to_integer(x, rounding, LLONG_MIN, LLONG_MAX); } \
  CUEMU_PURE unsigned long long __float2ull_##mode(float x) { return cuemu::to_integer(x, rounding, 0ull, ~0ull); }  \
  CUEMU_PURE unsigned long long __double2ull_##mode(double x) { return cuemu::to_integer(x, rounding, 0ull, ~0ull); }
CUEMU_FOR_ROUNDINGS(CUEMU_ROUNDED)

CUEMU_PURE double __int2double_rn(int x) { return x; }
CUEMU_PURE double __uint2double_rn(unsigned x) { return x; }
CUEMU_PURE double __ll2double_rn(long long x) { return x; }
CUEMU_PURE double __ull2double_rn(unsigned long long x) { return x; }
CUEMU_PURE double __dadd_rn(double a, double b) { return a + b; }
CUEMU_PURE double __dsub_rn(double a, double b) { return a - b; }
CUEMU_PURE double __dmul_rn(double a, double b) { return a * b; }
CUEMU_PURE double __ddiv_rn(double a, double b) { return a / b; }
CUEMU_PURE double __drcp_rn(double x) { return 1 / x; }
CUEMU_PURE double __dsqrt_rn(double x) { return sqrt(x); }
CUEMU_PURE double __fma_rn(double a, double b, double c) { return fma(a, b, c); }

// The SIMD intrinsics, which treat a word as two 16-bit or four 8-bit integers.
#pragma once

#include "integer_math.h"

namespace cuemu {

template <int bits, bool is_signed>
CUEMU_PURE int packed_item(unsigned word, int shift) {
  return is_signed ? int(word << (32 - bits - shift)) >> (32 - bits) : word >> shift & ((1 << bits) - 1);
}

}  // namespace cuemu

// `expression` makes an item of the result from the items a and b. Those lie between `least` and `most`.
#define CUEMU_PACKED_OF(bits, name, is_signed, parameters, second, expression)                             \
  CUEMU_PURE unsigned name parameters {                                                                    \
    [[maybe_unused]] const int least = is_signed ? -(1 << (bits - 1)) : 0, most = least + (1 << bits) - 1; \
    unsigned result = 0;                                                                                   \
    for (int shift = 0; shift < 32; shift += bits) {                                                       \
      [[maybe_unused]] const int a = cuemu::packed_item<bits, is_signed>(x, shift),                        \
                                 b = cuemu::packed_item<bits, is_signed>(second, shift);                   \
      result |= (unsigned(expression) & ((1u << bits) - 1)) << shift;                                      \
    }                                                                                                      \
    return result;                                                                                         \
  }
#define CUEMU_PACKED(name, ...) CUEMU_PACKED_OF(16, name##2, __VA_ARGS__) CUEMU_PACKED_OF(8, name##4, __VA_ARGS__)
#define CUEMU_PACKED_UNARY(name, expression) CUEMU_PACKED(name, true, (unsigned x), 0, expression)
#define CUEMU_PACKED_BINARY(name, is_signed, expression) \
  CUEMU_PACKED(name, is_signed, (unsigned x, unsigned y), y, expression)
#define CUEMU_PACKED_BY_SIGN(name, expression) \
  CUEMU_PACKED_BINARY(name##s, true, expression) CUEMU_PACKED_BINARY(name##u, false, expression)
#define CUEMU_PACKED_ORDER(name, test) \
  CUEMU_PACKED_BY_SIGN(__vset##name, test) CUEMU_PACKED_BY_SIGN(__vcmp##name, -(test))

CUEMU_PACKED_UNARY(__vabs, max(a, -a))
CUEMU_PACKED_UNARY(__vabsss, min(max(a, -a), most))
CUEMU_PACKED_UNARY(__vneg, -a)
CUEMU_PACKED_UNARY(__vnegss, min(-a, most))
CUEMU_PACKED_BINARY(__vadd, false, a + b)
CUEMU_PACKED_BINARY(__vaddss, true, min(max(a + b, least), most))
CUEMU_PACKED_BINARY(__vaddus, false, min(a + b, most))
CUEMU_PACKED_BINARY(__vsub, false, a - b)
CUEMU_PACKED_BINARY(__vsubss, true, min(max(a - b, least), most))
CUEMU_PACKED_BINARY(__vsubus, false, max(a - b, least))
CUEMU_PACKED_BINARY(__vhaddu, false, (a + b) / 2)
CUEMU_PACKED_BINARY(__vseteq, false, a == b)
CUEMU_PACKED_BINARY(__vsetne, false, a != b)
CUEMU_PACKED_BINARY(__vcmpeq, false, -(a == b))
CUEMU_PACKED_BINARY(__vcmpne, false, -(a != b))
CUEMU_PACKED_BY_SIGN(__vabsdiff, max(a - b, b - a))
CUEMU_PACKED_BY_SIGN(__vavg, (a + b + (a + b < 0 ? -1 : 1)) / 2)
CUEMU_PACKED_BY_SIGN(__vmax, max(a, b))
CUEMU_PACKED_BY_SIGN(__vmin, min(a, b))
CUEMU_PACKED_ORDER(ge, a >= b)
CUEMU_PACKED_ORDER(gt, a > b)
CUEMU_PACKED_ORDER(le, a <= b)
CUEMU_PACKED_ORDER(lt, a < b)

CUEMU_PURE unsigned __vsads4(unsigned x, unsigned y) { return __dp4a(__vabsdiffs4(x, y), 0x01010101u, 0u); }
CUEMU_PURE unsigned __vsadu4(unsigned x, unsigned y) { return __dp4a(__vabsdiffu4(x, y), 0x01010101u, 0u); }
CUEMU_PURE unsigned __vsads2(unsigned x, unsigned y) {
  return (__vabsdiffs2(x, y) >> 16) + (__vabsdiffs2(x, y) & 0xffff);
}
CUEMU_PURE unsigned __vsadu2(unsigned x, unsigned y) {
  return (__vabsdiffu2(x, y) >> 16) + (__vabsdiffu2(x, y) & 0xffff);
}

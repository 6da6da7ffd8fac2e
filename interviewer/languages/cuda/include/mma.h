// wmma, for half, bfloat16, TF32, double and 8-bit integer operands.
#pragma once

#include "cuda_bf16.h"
#include "cuda_fp16.h"
#include "cuemu/matrix.h"

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
namespace precision {
struct tf32;
}
namespace experimental::precision {
struct u4;
struct s4;
struct b1;
}  // namespace experimental::precision
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int m, int n, int k, class T, class Layout = void>
struct fragment {
  static constexpr bool is_accumulator = std::is_same_v<Use, accumulator>, is_tf32 = std::is_same_v<T, precision::tf32>;
  static constexpr int rows = std::is_same_v<Use, matrix_b> ? k : m, columns = std::is_same_v<Use, matrix_a> ? k : n;
  static_assert(m != 8 || n != 8 || k < 32, "cuemu lacks: wmma on 4-bit or 1-bit integers");
  static_assert(
      std::is_same_v<T, double>
          ? m == 8 && n == 8 && k == 4
          : m * n == 256 && m >= 8 && n >= 8 && (k == 16 ? !is_tf32 : k == 8 && m == 16 && (is_tf32 || is_accumulator)),
      "no wmma fragment has this shape: use 16x16x16, 32x8x16 or 8x32x16; 16x16x8 for tf32; 8x8x4 for double");
  static_assert(is_accumulator == std::is_void_v<Layout>,
                "matrix_a and matrix_b take a layout, and an accumulator takes none");
  static_assert(is_accumulator || !std::is_same_v<T, float>,
                "wmma takes no float operands: use half, or precision::tf32");

  using element_type = std::conditional_t<is_tf32, float, T>;
  using storage_element_type = element_type;
  // The GPU holds each item of a half operand in several lanes.
  static constexpr int num_elements = !is_accumulator && std::is_same_v<T, half> ? 16 : rows * columns / 32;
  static constexpr int num_storage_elements = num_elements;

  element_type x[num_elements];

  CUEMU_PURE static cuemu::Tile tile(bool column_major = std::is_same_v<Layout, col_major>) {
    using cuemu::TileItem, cuemu::TileUse;
    constexpr auto item = is_tf32                            ? TileItem::kTf32
                          : std::is_same_v<T, half>          ? TileItem::kHalf
                          : std::is_same_v<T, nv_bfloat16>   ? TileItem::kBfloat16
                          : std::is_same_v<T, float>         ? TileItem::kFloat
                          : std::is_same_v<T, double>        ? TileItem::kDouble
                          : std::is_same_v<T, int>           ? TileItem::kInt
                          : std::is_same_v<T, unsigned char> ? TileItem::kUint8
                                                             : TileItem::kInt8;
    constexpr auto use = is_accumulator                  ? TileUse::kAccumulator
                         : std::is_same_v<Use, matrix_a> ? TileUse::kLeft
                                                         : TileUse::kRight;
    return {rows, columns, item, use, column_major, num_elements};
  }
};

template <class Fragment>
CUEMU_PURE void fill_fragment(Fragment& fragment, const typename Fragment::element_type& value) {
  for (auto& item : fragment.x) item = value;
}

template <class Fragment>
CUEMU_FN void load_matrix_sync(Fragment& fragment, const typename Fragment::element_type* memory, unsigned stride) {
  static_assert(!Fragment::is_accumulator, "loading an accumulator takes mem_row_major or mem_col_major");
  cuemu::move_tile(Fragment::tile(), fragment.x, memory, stride, false);
}

template <int m, int n, int k, class T>
CUEMU_FN void load_matrix_sync(fragment<accumulator, m, n, k, T>& sums, const T* memory, unsigned stride,
                               layout_t layout) {
  cuemu::move_tile(sums.tile(layout == mem_col_major), sums.x, memory, stride, false);
}

template <int m, int n, int k, class T>
CUEMU_FN void store_matrix_sync(T* memory, const fragment<accumulator, m, n, k, T>& sums, unsigned stride,
                                layout_t layout) {
  cuemu::move_tile(sums.tile(layout == mem_col_major), const_cast<T*>(sums.x), memory, stride, true);
}

template <int m, int n, int k, class D, class T, class LayoutA, class LayoutB, class C>
CUEMU_FN void mma_sync(fragment<accumulator, m, n, k, D>& d, const fragment<matrix_a, m, n, k, T, LayoutA>& a,
                       const fragment<matrix_b, m, n, k, T, LayoutB>& b, const fragment<accumulator, m, n, k, C>& c,
                       bool saturates = false) {
  // In FLOPs of half, at the same cost.
  constexpr int kWork = std::is_same_v<T, double> ? 32 * m * n * k : int(sizeof a.x[0]) * m * n * k;
  cuemu::multiply_tiles({{d.tile(), d.x}, {a.tile(), a.x}, {b.tile(), b.x}, {c.tile(), c.x}, saturates});
  cuemu::ptx::tensor_work<false, kWork>();
}

CUEMU_PURE float __float_to_tf32(float x) {
  return isfinite(x) ? __uint_as_float((__float_as_uint(x) + 0x1000) & 0xffffe000) : x;
}

}  // namespace nvcuda::wmma

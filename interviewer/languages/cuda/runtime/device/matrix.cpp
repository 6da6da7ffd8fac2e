// wmma: fragments, spread over the lanes of a warp, and their product.
#include <algorithm>
#include <climits>
#include <cstring>

#include "access.h"
#include "cuemu/matrix.h"
#include "cuemu/narrow_bits.h"
#include "locals.h"
#include "warp.h"

namespace cuemu {

constexpr Lanes kWholeWarp = ~Lanes{0};
constexpr int kLargestTile = 32 * 16;
constexpr size_t kTileAlignment = 32, kRowAlignment = 16;

struct Cell {
  int row, column;
};

static int item_bytes(const Tile& tile) {
  switch (tile.item) {
    case TileItem::kInt8:
    case TileItem::kUint8: return 1;
    case TileItem::kHalf:
    case TileItem::kBfloat16: return 2;
    case TileItem::kDouble: return 8;
    default: return 4;
  }
}

static int items_per_lane(const Tile& tile) { return tile.rows * tile.columns / h100::kLanes; }

// An H100 computes a product of 8 x 32 as its transpose.
static bool is_transposed(const Tile& tile) { return tile.columns == 32; }

// Which cell a lane's item is. CUDA leaves this unspecified, so this follows an H100: patches of 8 lines, each shared
// by four lanes, as in `mma.sync`. They go down a band of up to 16 lines, then along it, then to the next band.
static Cell cell_of(const Tile& tile, int lane, int item) {
  const bool sums = tile.use == TileUse::kAccumulator, by_columns = tile.use == TileUse::kRight || is_transposed(tile);
  const int run = sums ? 2 : std::max(4 / item_bytes(tile), 1), patch = item / run;
  const int lines = by_columns ? tile.columns : tile.rows, across = (by_columns ? tile.rows : tile.columns) / (4 * run);
  const int down = lines == 8 || (by_columns && !is_transposed(tile)) ? 1 : 2;
  const int line = (patch / (down * across) * down + patch % down) * 8 + lane / 4;
  const int along = (patch / down % across * 4 + lane % 4) * run + item % run;
  return by_columns ? Cell{along, line} : Cell{line, along};
}

// Items that a lane moves in one access.
static int run_length(const Tile& tile) {
  if (tile.use == TileUse::kAccumulator) return tile.column_major == is_transposed(tile) ? 2 : 1;
  return kRowAlignment / item_bytes(tile);
}

// The cell at which a lane's access starts. An operand is read in runs along memory, as ldmatrix reads it.
static Cell accessed_cell(const Tile& tile, int lane, int item) {
  if (tile.use == TileUse::kAccumulator) return cell_of(tile, lane, item);
  const int run = run_length(tile), lines = tile.column_major ? tile.columns : tile.rows;
  const int piece = item / run * h100::kLanes + lane, line = piece % lines, along = piece / lines * run;
  return tile.column_major ? Cell{along, line} : Cell{line, along};
}

static double read_item(const Tile& tile, const void* items, int item) {
  switch (tile.item) {
    case TileItem::kHalf: return widen(static_cast<const uint16_t*>(items)[item], Narrow::kHalf);
    case TileItem::kBfloat16: return widen(static_cast<const uint16_t*>(items)[item], Narrow::kBfloat16);
    case TileItem::kInt8: return static_cast<const int8_t*>(items)[item];
    case TileItem::kUint8: return static_cast<const uint8_t*>(items)[item];
    case TileItem::kInt: return static_cast<const int*>(items)[item];
    case TileItem::kDouble: return static_cast<const double*>(items)[item];
    case TileItem::kFloat: return static_cast<const float*>(items)[item];
    default: return bits_as<float>(static_cast<const uint32_t*>(items)[item] & 0xffffe000);
  }
}

static void write_sum(const Tile& tile, void* items, int item, double sum, bool saturates) {
  switch (tile.item) {
    case TileItem::kHalf: static_cast<uint16_t*>(items)[item] = narrow(sum, Narrow::kHalf); break;
    case TileItem::kFloat: static_cast<float*>(items)[item] = sum; break;
    case TileItem::kDouble: static_cast<double*>(items)[item] = sum; break;
    default: static_cast<int*>(items)[item] = int64_t(saturates ? std::clamp<double>(sum, INT_MIN, INT_MAX) : sum);
  }
}

static void require_whole_warp(Warp& warp, Lanes lanes) {
  const Thread& thread = warp.threads[__builtin_ctz(lanes)];
  if (lanes != kWholeWarp)
    located("wmma-partial-warp", thread.site, thread).number("lanes", __builtin_popcount(lanes)).send_and_stop();
}

struct TilePlace {
  const void* memory;
  unsigned stride;
  Tile tile;
  void* items;

  void* at(Cell cell) const {
    const size_t line = tile.column_major ? cell.column : cell.row, along = tile.column_major ? cell.row : cell.column;
    return const_cast<char*>(static_cast<const char*>(memory)) + (line * stride + along) * item_bytes(tile);
  }
};

static void require_same_place(Warp& warp, Lanes lanes) {
  require_whole_warp(warp, lanes);
  const TilePlace& first = operands_of<TilePlace>(warp, 0);
  for (int lane : each_lane(lanes)) {
    const TilePlace& place = operands_of<TilePlace>(warp, lane);
    if (place.memory != first.memory || place.stride != first.stride) {
      located("wmma-lanes-disagree", warp.threads[lane].site, warp.threads[lane]).send_and_stop();
    }
  }
}

// Once every lane's accesses are checked. A half operand has room for its items several times over, and repeats them.
static void deal_out(Warp& warp, Lanes lanes) {
  for (int lane : each_lane(lanes)) {
    const TilePlace& place = operands_of<TilePlace>(warp, lane);
    const int size = item_bytes(place.tile), count = items_per_lane(place.tile);
    for (int item = 0; item < place.tile.room; ++item)
      memcpy(static_cast<char*>(place.items) + item * size, place.at(cell_of(place.tile, lane, item % count)), size);
  }
}

void move_tile(Tile tile, void* items, const void* memory, unsigned stride, bool stores) {
  static constexpr WarpOperation kBegin{"wmma", true, require_same_place};
  static constexpr WarpOperation kStored{"wmma", true, nullptr}, kLoaded{"wmma", true, deal_out};
  const Site site = CUEMU_CALLER();
  TilePlace place{memory, stride, tile, items};
  join_warp(kBegin, kWholeWarp, &place, site);
  const auto base = reinterpret_cast<uintptr_t>(memory);
  const size_t size = item_bytes(tile), alignment = size == 1 ? kRowAlignment : kTileAlignment;
  if (is_local(base)) located("wmma-lanes-disagree", site).send_and_stop();
  if (base % alignment || stride * size % kRowAlignment) {
    located("wmma-misaligned", site)
        .number("remainder", base % alignment)
        .number("stride", stride)
        .number("multiple", kRowAlignment / size)
        .send_and_stop();
  }
  const int run = run_length(tile);
  // A small operand is read by the first lanes alone.
  const int lane = running_thread->lane();
  for (int item = 0; item * h100::kLanes + lane * run < tile.rows * tile.columns; item += run) {
    void* there = place.at(accessed_cell(tile, lane, item));
    device_range(reinterpret_cast<uintptr_t>(there), run * size, 16, stores ? kStore : kLoad, site);
    if (stores) memcpy(there, static_cast<char*>(items) + item * size, run * size);
  }
  join_warp(stores ? kStored : kLoaded, kWholeWarp, &place, site);
}

static void gather(Warp& warp, Fragment Product::* which, double* matrix) {
  for (int lane = 0; lane < h100::kLanes; ++lane) {
    const Fragment& fragment = operands_of<Product>(warp, lane).*which;
    for (int item = 0; item < items_per_lane(fragment.tile); ++item) {
      const Cell cell = cell_of(fragment.tile, lane, item);
      matrix[cell.row * fragment.tile.columns + cell.column] = read_item(fragment.tile, fragment.items, item);
    }
  }
}

static void combine_product(Warp& warp, Lanes lanes) {
  require_whole_warp(warp, lanes);
  const Product& first = operands_of<Product>(warp, 0);
  const Tile& result = first.d.tile;
  const int m = result.rows, k = first.a.tile.columns, n = result.columns;
  double a[kLargestTile], b[kLargestTile], c[kLargestTile];
  gather(warp, &Product::a, a);
  gather(warp, &Product::b, b);
  gather(warp, &Product::c, c);
  for (int row = 0; row < m; ++row) {
    for (int step = 0; step < k; ++step) {
      for (int column = 0; column < n; ++column) c[row * n + column] += a[row * k + step] * b[step * n + column];
    }
  }
  for (int lane = 0; lane < h100::kLanes; ++lane) {
    void* items = const_cast<void*>(operands_of<Product>(warp, lane).d.items);
    for (int item = 0; item < items_per_lane(result); ++item) {
      const Cell cell = cell_of(result, lane, item);
      write_sum(result, items, item, c[cell.row * n + cell.column], first.saturates);
    }
  }
}

void multiply_tiles(Product product) {
  static constexpr WarpOperation kMultiply{"wmma::mma_sync", false, combine_product};
  join_warp(kMultiply, kWholeWarp, &product, CUEMU_CALLER());
}

}  // namespace cuemu

// What mma.h asks of the runtime.
#pragma once

namespace cuemu {

enum class TileItem { kHalf, kBfloat16, kTf32, kFloat, kDouble, kInt8, kUint8, kInt };
enum class TileUse { kLeft, kRight, kAccumulator };

struct Tile {
  int rows, columns;
  TileItem item;
  TileUse use;
  bool column_major;
  int room;  // in a lane's fragment, in items
};

struct Fragment {
  Tile tile;
  const void* items;  // this lane's
};

// d = a b + c
struct Product {
  Fragment d, a, b, c;
  bool saturates;
};

void move_tile(Tile tile, void* items, const void* memory, unsigned stride, bool stores);
void multiply_tiles(Product product);

}  // namespace cuemu

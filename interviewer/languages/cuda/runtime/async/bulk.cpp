// TMA: bulk copies between global and shared memory, of a range or of a tensor map's box.
#include <algorithm>
#include <cstring>

#include "behalf.h"
#include "budget.h"
#include "cuemu/ptx.h"
#include "mbarrier.h"
#include "reads.h"
#include "tensor_map.h"
#include "window.h"

namespace cuemu {

constexpr size_t kBoxAlignment = 128;
constexpr char kBulk[] = "cp.async.bulk";

// One chunk of shared memory, and the part of it that lies inside the tensor.
struct Piece {
  uintptr_t shared, global;
  size_t inside;
};
using Pieces = std::vector<Piece>;

static Pieces pieces_of_range(uintptr_t shared, uintptr_t global, size_t bytes, bool loads, Site site) {
  require_aligned(shared, kChunk, loads ? kStore : kLoad, site);
  require_aligned(global, kChunk, loads ? kLoad : kStore, site);
  if (bytes % kChunk) located("assertion", site).text("condition", "size % 16 == 0").send_and_stop();
  Pieces pieces;
  // One chunk past the largest shared memory is enough to show an overrun.
  for (size_t at = 0; at < bytes && at <= h100::kSharedPerBlockOptIn; at += kChunk) {
    pieces.push_back({shared + at, global + at, kChunk});
  }
  return pieces;
}

static TensorMap map_at_address(uintptr_t address, int rank, Site site) {
  OnBehalf uncounted(*running_thread);
  TensorMap map;
  device_range(address, sizeof map, 8, kLoad, site);
  memcpy(&map, reinterpret_cast<void*>(address), sizeof map);
  if (map.state != TensorMap::kEncoded || map.rank != rank) {
    const bool encoded = map.state == TensorMap::kEncoded, refused = map.state == TensorMap::kRefused;
    Record record = located("bad-tensor-map", site);
    record.text("reason", encoded ? "rank" : refused ? "refused" : "blank").number("rank", map.rank);
    record.number("other_line", encoded || refused ? map.line : 0).send_and_stop();
  }
  return map;
}

static Pieces pieces_of_box(uintptr_t shared, const TensorMap& map, const int* corner, bool loads, Site site) {
  require_aligned(shared, kBoxAlignment, loads ? kStore : kLoad, site);
  const int64_t row_bytes = map.box[0] * map.item_bytes, first = int64_t{corner[0]} * map.item_bytes;
  // A row that is narrower than its swizzle still takes the swizzle's whole span.
  const size_t pitch = std::max<size_t>(row_bytes, map.swizzle_bytes);
  if (first % int64_t{kChunk}) located("tma-corner-misaligned", site).number("start", first).send_and_stop();
  size_t rows = 1;
  for (int axis = 1; axis < map.rank; ++axis) rows *= map.box[axis];
  Pieces pieces;
  for (size_t row = 0; row < rows && row * row_bytes <= h100::kSharedPerBlockOptIn; ++row) {
    uintptr_t start = map.base;
    int64_t length = map.sizes[0] * map.item_bytes;
    for (size_t axis = 1, rest = row; axis < map.rank; rest /= map.box[axis++]) {
      const uint64_t at = corner[axis] + static_cast<int64_t>(rest % map.box[axis]);
      start += at * map.strides[axis];
      if (at >= map.sizes[axis]) length = 0;
    }
    for (int64_t at = first; at < first + row_bytes; at += kChunk) {
      size_t inside = at < 0 ? 0 : std::clamp<int64_t>(length - at, 0, kChunk);
      if (inside && !loads) inside = kChunk;  // an H100 stores a row's last chunk whole, past the tensor's edge
      pieces.push_back({swizzled(shared + row * pitch + (at - first), map.swizzle_bytes), start + at, inside});
    }
  }
  return pieces;
}

// TMA makes no requests through the warp. They are counted as if a warp moved the chunks, 32 at a time.
static void check_global_side(const Pieces& pieces, Touch touch, Site site) {
  spend_steps(pieces.size(), site);
  std::vector<uintptr_t> addresses;
  for (const Piece& piece : pieces) {
    if (!piece.inside) continue;
    OnBehalf uncounted(*running_thread);
    if (addresses.empty()) require_space(kBulk, piece.global, false, site);
    if (touch != kAtomic) device_range(piece.global, piece.inside, kChunk, touch, site);
    addresses.push_back(piece.global);
  }
  if (running_block->lockstep) count_bulk(addresses, touch, site);
}

static void load_pieces(Pieces pieces, unsigned char fill, uintptr_t barrier, Site site) {
  check_global_side(pieces, kLoad, site);
  std::vector<unsigned char> bytes(pieces.size() * kChunk, fill);
  OnBehalf uncounted(*running_thread);
  for (size_t at = 0; at < pieces.size(); ++at) {
    memcpy(&bytes[at * kChunk], reinterpret_cast<void*>(pieces[at].global), pieces[at].inside);
    device_store(pieces[at].shared, kChunk, kUndefined, site);
  }
  const int64_t size = bytes.size();
  auto land = [pieces = std::move(pieces), bytes = std::move(bytes), site] {
    for (size_t at = 0; at < pieces.size(); ++at) {
      device_store(pieces[at].shared, kChunk, kBulkStore, site);
      memcpy(reinterpret_cast<void*>(pieces[at].shared), &bytes[at * kChunk], kChunk);
    }
  };
  if (size) deliver_to(barrier, {running_thread, site, size, std::move(land)});
}

// The global memory changes at once. It is the source that stays in use until the wait.
static void store_pieces(const Pieces& pieces, ptx::Type adds, Site site) {
  check_global_side(pieces, adds == ptx::Type::none ? kStore : kAtomic, site);
  const auto read = std::make_shared<AsyncRead>(kBulk, site);
  OnBehalf uncounted(*running_thread);
  for (const Piece& piece : pieces) {
    if (!piece.inside) continue;
    const void* bytes = read->chunk(piece.shared);
    if (adds == ptx::Type::none) {
      memcpy(reinterpret_cast<void*>(piece.global), bytes, piece.inside);
      continue;
    }
    for (size_t at = 0, size = ptx::bits_in(adds) / 8; at < piece.inside; at += size) {
      ptx::Bits value = 0;
      memcpy(&value, static_cast<const char*>(bytes) + at, size);
      ptx::atomic_add(piece.global + at, value, adds);
    }
  }
  state_of<BulkStores>(*running_thread).add(read);
}

static Site bulk_site(uintptr_t shared, Site site) {
  device_thread(kBulk, site);
  settle_stores();
  require_space(kBulk, shared, true, site);
  return site;
}

void ptx::bulk_load(Bits shared, Bits global, unsigned bytes, Bits barrier) {
  const Site site = bulk_site(shared, CUEMU_CALLER());
  load_pieces(pieces_of_range(shared, global, bytes, true, site), 0, barrier, site);
}

void ptx::bulk_store(Bits global, Bits shared, unsigned bytes, Type adds) {
  const Site site = bulk_site(shared, CUEMU_CALLER());
  store_pieces(pieces_of_range(shared, global, bytes, false, site), adds, site);
}

void ptx::tensor_load(Bits shared, Bits address, Corner corner, Bits barrier) {
  const Site site = bulk_site(shared, CUEMU_CALLER());
  const TensorMap map = map_at_address(address, corner.rank, site);
  load_pieces(pieces_of_box(shared, map, corner.at, true, site), map.fills_nan ? 0xff : 0, barrier, site);
}

void ptx::tensor_store(Bits address, Corner corner, Bits shared, bool adds) {
  static constexpr Type kTypes[] = {Type::none, Type::none, Type::u32,  Type::s32, Type::u64,  Type::none, Type::f16,
                                    Type::f32,  Type::f64,  Type::bf16, Type::f32, Type::none, Type::none};
  const Site site = bulk_site(shared, CUEMU_CALLER());
  const TensorMap map = map_at_address(address, corner.rank, site);
  if (adds && kTypes[map.type] == Type::none) unsupported("`cp.reduce.async.bulk` on this type");
  store_pieces(pieces_of_box(shared, map, corner.at, false, site), adds ? kTypes[map.type] : Type::none, site);
}

void ptx::commit_bulk_stores() { state_of<BulkStores>(device_thread(kBulk, CUEMU_CALLER())).commit(); }

void ptx::wait_for_bulk_stores(size_t pending_groups) {
  state_of<BulkStores>(device_thread(kBulk, CUEMU_CALLER())).wait(pending_groups);
}

}  // namespace cuemu

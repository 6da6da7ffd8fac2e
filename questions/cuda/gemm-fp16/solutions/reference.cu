// Float16 GEMM with Ampere's instructions: cp.async into shared memory, ldmatrix into registers, and mma.sync.
// Its 96 KB of shared memory fit every GPU from Ampere on.

#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <cstdint>

constexpr int TILE_M = 128;
constexpr int TILE_N = 256;
constexpr int DEPTH = 32;
constexpr int STAGES = 4;
constexpr unsigned GROUP_M = 16;  // rows of tiles that are worked on together
constexpr int WARP_M = 64;
constexpr int WARP_N = 64;
constexpr int THREADS = 32 * (TILE_M / WARP_M) * (TILE_N / WARP_N);
constexpr int SLICES = DEPTH / 16;  // an mma is 16 deep
constexpr int CHUNK = 8;            // halves in 16 bytes, which is the unit of cp.async and of ldmatrix

// ldmatrix reads the same chunk of 8 rows, which would share their banks. So each row's chunks are shuffled by an XOR.
// This swizzle repeats every 8 rows: a multiple of 8 rows further down is a constant offset, which costs nothing.
template <int ROWS, int COLS>
struct Tile {
    static constexpr int PITCH = COLS;
    static constexpr int SHARING = COLS < 64 ? 64 / COLS : 1;  // short rows that together span the banks
    half data[ROWS][PITCH];

    __device__ half* at(unsigned row, unsigned col) { return &data[row][col ^ (row % 8 / SHARING * CHUNK)]; }
};

struct Stage {
    Tile<TILE_M, DEPTH> a;
    Tile<DEPTH, TILE_N> b;
};

union Shared {
    Stage stages[STAGES];
    Tile<16, WARP_N> strips[THREADS / 32];  // one for each warp's results, once the stages are finished with
};

// A warp's operands for one slice, as blocks of 16 x 16.
struct Fragments {
    uint32_t a[WARP_M / 16][4];
    uint32_t b[WARP_N / 16][4];
};

using Sums = float[WARP_M / 16][WARP_N / 8][4];

__host__ __device__ constexpr int ceil_div(int x, int y) { return (x + y - 1) / y; }

__device__ uint32_t shared_address(const void* pointer) { return __cvta_generic_to_shared(pointer); }

__device__ void copy_chunk_async(half* to, const half* from) {
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(shared_address(to)), "l"(from) : "memory");
}

__device__ void commit_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }

// Waits until at most PENDING of this thread's batches are in flight.
template <int PENDING>
__device__ void wait_for_copies() {
    asm volatile("cp.async.wait_group %0;" ::"n"(PENDING) : "memory");
}

// Each lane names one chunk of a 16 x 16 block, and gets the elements that mma expects it to hold.
__device__ void ldmatrix(uint32_t (&to)[4], const half* chunk) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(shared_address(chunk))
                 : "memory");
}

// For b, which mma wants column by column.
__device__ void ldmatrix_transposed(uint32_t (&to)[4], const half* chunk) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                 : "r"(shared_address(chunk))
                 : "memory");
}

// sum += a @ b, for 16 x 16 of a and 16 x 8 of b.
__device__ void mma(float (&sum)[4], const uint32_t* a, const uint32_t* b) {
    asm volatile(
        "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(sum[0]), "+f"(sum[1]), "+f"(sum[2]), "+f"(sum[3])
        : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}

// Starts copying a tile. `rows` and `cols` are what the matrix has left from the corner on; past them come zeros.
template <bool WHOLE, int ROWS, int COLS>
__device__ void fetch(Tile<ROWS, COLS>& tile, const half* corner, int pitch, int rows, int cols) {
    constexpr int ROWS_AT_ONCE = THREADS / (COLS / CHUNK);
    static_assert(ROWS_AT_ONCE % 8 == 0);
    unsigned row = threadIdx.x / (COLS / CHUNK);
    unsigned col = threadIdx.x % (COLS / CHUNK) * CHUNK;
    const half* first = corner + (row * pitch + col);
#pragma unroll
    for (int down = 0; down < ROWS; down += ROWS_AT_ONCE) {
        half* to = tile.at(row, col) + down * tile.PITCH;
        const half* from = first + down * pitch;
        if (WHOLE || (pitch % CHUNK == 0 && row + down < rows && col < cols)) {
            copy_chunk_async(to, from);
        } else {
#pragma unroll 1
            for (int i = 0; i < CHUNK; ++i) to[i] = row + down < rows && col + i < cols ? from[i] : __float2half(0.0f);
        }
    }
}

__device__ void read_fragments(Fragments& to, Stage& stage, int slice, unsigned warp_row, unsigned warp_col) {
    unsigned row = threadIdx.x % 16;
    unsigned col = threadIdx.x % 32 / 16 * CHUNK;
#pragma unroll
    for (int i = 0; i < WARP_M / 16; ++i) {
        ldmatrix(to.a[i], stage.a.at(warp_row + row, 16 * slice + col) + 16 * i * stage.a.PITCH);
    }
#pragma unroll
    for (int j = 0; j < WARP_N / 16; ++j) {
        ldmatrix_transposed(to.b[j], stage.b.at(row, warp_col + 16 * j + col) + 16 * slice * stage.b.PITCH);
    }
}

// In a zigzag, each mma shares an operand with the one before, which saves reads of the register file.
__device__ void multiply(Sums& sum, const Fragments& fragments) {
#pragma unroll
    for (int i = 0; i < WARP_M / 16; ++i) {
#pragma unroll
        for (int step = 0; step < WARP_N / 8; ++step) {
            int j = i % 2 == 0 ? step : WARP_N / 8 - 1 - step;
            mma(sum[i][j], fragments.a[i], &fragments.b[j / 2][j % 2 * 2]);
        }
    }
}

// A lane holds its results in scattered pairs. They go through shared memory, to leave as whole cache lines.
template <bool WHOLE>
__device__ void store(const Sums& sum, Tile<16, WARP_N>& strip, half* corner, int pitch, int rows, int cols) {
    int lane = threadIdx.x % 32;
#pragma unroll
    for (int i = 0; i < WARP_M / 16; ++i) {
#pragma unroll
        for (int j = 0; j < WARP_N / 8; ++j) {
            int row = lane / 4, col = 8 * j + lane % 4 * 2;
            *reinterpret_cast<half2*>(strip.at(row, col)) = __floats2half2_rn(sum[i][j][0], sum[i][j][1]);
            *reinterpret_cast<half2*>(strip.at(row + 8, col)) = __floats2half2_rn(sum[i][j][2], sum[i][j][3]);
        }
        __syncwarp();
#pragma unroll
        for (int down = 0; down < 16; down += 32 / (WARP_N / CHUNK)) {
            int row = down + lane / (WARP_N / CHUNK), col = lane % (WARP_N / CHUNK) * CHUNK;
            const half* from = strip.at(row, col);
            half* to = corner + ((16 * i + row) * pitch + col);
            if (WHOLE) {
                *reinterpret_cast<uint4*>(to) = *reinterpret_cast<const uint4*>(from);
            } else if (16 * i + row < rows) {
                for (int x = 0; x < CHUNK && col + x < cols; ++x) to[x] = from[x];
            }
        }
        __syncwarp();
    }
}

// Multiplies a row of a's tiles by a column of b's. The first batches of copies must be on their way already.
template <typename Prefetch>
__device__ void accumulate(Sums& sum, Stage* stages, unsigned warp_row, unsigned warp_col, int k, Prefetch prefetch) {
    Fragments fragments[2];  // one is read from shared memory while the other is multiplied
    wait_for_copies<STAGES - 2>();
    __syncthreads();
    read_fragments(fragments[0], stages[0], 0, warp_row, warp_col);

    int reading = 0, writing = STAGES - 1;
#pragma unroll 1
    for (int start = 0; start < k; start += DEPTH) {
#pragma unroll
        for (int slice = 0; slice < SLICES; ++slice) {
            // The barrier comes one slice early, so that there is work to do while the next fragments are read.
            if (slice == SLICES - 1) {
                wait_for_copies<STAGES - 2>();
                __syncthreads();
                writing = reading;
                reading = reading == STAGES - 1 ? 0 : reading + 1;
            }
            read_fragments(fragments[(slice + 1) % 2], stages[reading], (slice + 1) % SLICES, warp_row, warp_col);
            if (slice == 0) prefetch(stages[writing], start + (STAGES - 1) * DEPTH);
            multiply(sum, fragments[slice % 2]);
        }
    }
    wait_for_copies<0>();
    __syncthreads();
}

// WHOLE says that the sizes are multiples of the tile's, and removes every bounds check.
template <bool WHOLE>
__global__ void __launch_bounds__(THREADS, 1)
    gemm_kernel(const half* __restrict__ a, const half* __restrict__ b, half* __restrict__ c, int m, int n, int k) {
    extern __shared__ __align__(128) unsigned char memory[];
    Shared& shared = *reinterpret_cast<Shared*>(memory);
    unsigned warp = threadIdx.x / 32;
    unsigned warp_row = warp / (TILE_N / WARP_N) * WARP_M;
    unsigned warp_col = warp % (TILE_N / WARP_N) * WARP_N;
    // Tiles go down GROUP_M rows before they move right, so that those in progress share their inputs in L2.
    unsigned top = blockIdx.y / GROUP_M * GROUP_M;
    unsigned height = min(GROUP_M, gridDim.y - top);
    unsigned within = (blockIdx.y - top) * gridDim.x + blockIdx.x;
    size_t first_row = (top + within % height) * TILE_M;
    size_t first_col = within / height * TILE_N;

    auto prefetch = [&](Stage& stage, int start) {
        // Past the end, the last tiles are fetched again and ignored, which keeps a branch out of the main loop.
        start = min(start, WHOLE ? k - DEPTH : k);
        fetch<WHOLE>(stage.a, a + first_row * k + start, k, m - first_row, k - start);
        fetch<WHOLE>(stage.b, b + size_t(start) * n + first_col, n, k - start, n - first_col);
        commit_copies();
    };
#pragma unroll
    for (int stage = 0; stage < STAGES - 1; ++stage) prefetch(shared.stages[stage], stage * DEPTH);

    Sums sum = {};
    accumulate(sum, shared.stages, warp_row, warp_col, k, prefetch);
    int row = first_row + warp_row, col = first_col + warp_col;
    store<WHOLE>(sum, shared.strips[warp], c + size_t(row) * n + col, n, m - row, n - col);
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    bool whole = m % TILE_M == 0 && n % TILE_N == 0 && k % DEPTH == 0;
    auto kernel = whole ? gemm_kernel<true> : gemm_kernel<false>;
    cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    dim3 grid(ceil_div(n, TILE_N), ceil_div(m, TILE_M));
    kernel<<<grid, THREADS, sizeof(Shared)>>>(a, b, c, m, n, k);
}

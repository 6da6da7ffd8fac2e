// Float16 GEMM for Hopper: one thread fetches tiles with TMA, while two warpgroups multiply them with wgmma.

#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <algorithm>
#include <cstdint>

constexpr int TILE_M = 128;
constexpr int TILE_N = 256;
constexpr int DEPTH = 64;
constexpr int STAGES = 4;
constexpr int GROUP_M = 16;  // rows of tiles that are worked on together
constexpr int WARPGROUP = 128;
constexpr int CONSUMERS = TILE_M / 64;  // a wgmma has 64 rows
constexpr int CONSUMER_WARPS = CONSUMERS * WARPGROUP / 32;
constexpr int THREADS = CONSUMERS * WARPGROUP + 32;  // the last warp is the producer
constexpr int SUMS = 64 * TILE_N / WARPGROUP;

// The 128-byte swizzle works on rows of 64 halves, so wider tiles are cut into panels. It repeats every 8 rows.
constexpr int PANEL = 64;
constexpr int SWIZZLE_BYTES = 8 * PANEL * sizeof(half);
static_assert(DEPTH == PANEL);

struct Stage {
    half a[TILE_M][DEPTH];
    half b[TILE_N / PANEL][DEPTH][PANEL];
};

struct Shared {
    Stage stages[STAGES];
    half c[CONSUMER_WARPS][2][16][PANEL];
    uint64_t full[STAGES];   // TMA has written the stage
    uint64_t empty[STAGES];  // every consumer warp has finished reading it
};

__host__ __device__ constexpr int ceil_div(int x, int y) { return (x + y - 1) / y; }

__device__ uint32_t shared_address(const void* pointer) { return __cvta_generic_to_shared(pointer); }

// ---- Barriers in shared memory, which count arrivals and bytes ----

__device__ void barrier_init(uint64_t& barrier, int arrivals) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(shared_address(&barrier)), "r"(arrivals) : "memory");
}

__device__ void barrier_arrive(uint64_t& barrier) {
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(shared_address(&barrier)) : "memory");
}

__device__ void barrier_arrive_expecting(uint64_t& barrier, int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(&barrier)), "r"(bytes)
                 : "memory");
}

// Waits for the phase of this parity to end. The polls are counted, so that a bug gives an error and not a hung GPU.
__device__ void barrier_wait(uint64_t& barrier, int parity) {
    constexpr int MAX_POLLS = 1 << 20;
    asm volatile(
        "{\n"
        "    .reg .pred done, again;\n"
        "    .reg .u32 polls;\n"
        "    mov.u32 polls, 0;\n"
        "poll:\n"
        "    mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;\n"
        "    add.u32 polls, polls, 1;\n"
        "    setp.lt.and.u32 again, polls, %2, !done;\n"
        "    @again bra poll;\n"
        "    @!done trap;\n"
        "}"
        :
        : "r"(shared_address(&barrier)), "r"(parity), "n"(MAX_POLLS)
        : "memory");
}

// ---- TMA: it reads zeros outside the matrix and drops writes there, so ragged edges need no code ----

__device__ void tma_load(void* box, const CUtensorMap& map, int row, int col, uint64_t& barrier) {
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                 :
                 : "r"(shared_address(box)), "l"(&map), "r"(col), "r"(row), "r"(shared_address(&barrier))
                 : "memory");
}

__device__ void tma_store(const void* box, const CUtensorMap& map, int row, int col) {
    asm volatile("cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];"
                 :
                 : "l"(&map), "r"(col), "r"(row), "r"(shared_address(box))
                 : "memory");
    asm volatile("cp.async.bulk.commit_group;" ::: "memory");
}

// Waits until at most PENDING of this thread's stores are still reading shared memory.
template <int PENDING>
__device__ void tma_store_wait() {
    asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(PENDING) : "memory");
}

// A barrier alone does not make a thread's writes to shared memory visible to TMA.
__device__ void fence_for_tma() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

// ---- wgmma ----

// Tells wgmma where an operand starts, how far apart its panels and its groups of 8 rows are, and its swizzle.
__device__ uint64_t describe(const half* start) {
    constexpr uint64_t PANEL_STRIDE = DEPTH * PANEL * sizeof(half) / 16;
    constexpr uint64_t GROUP_STRIDE = SWIZZLE_BYTES / 16;
    constexpr uint64_t SWIZZLE_128B = 1;
    return (shared_address(start) & 0x3FFFF) / 16 | PANEL_STRIDE << 16 | GROUP_STRIDE << 32 | SWIZZLE_128B << 62;
}

#define SUMS_4(i) "+f"(sum[i]), "+f"(sum[i + 1]), "+f"(sum[i + 2]), "+f"(sum[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_64(i) SUMS_16(i), SUMS_16(i + 16), SUMS_16(i + 32), SUMS_16(i + 48)

// Starts sum += a @ b, for 64 x 16 of a and 16 x 256 of b. The last flag says that b is contiguous along n, not k.
__device__ void wgmma(float (&sum)[SUMS], uint64_t a, uint64_t b) {
    asm volatile(
        "wgmma.mma_async.sync.aligned.m64n256k16.f32.f16.f16 {"
        "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, "
        "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, "
        "%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, "
        "%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, "
        "%64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, "
        "%80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, "
        "%96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, "
        "%112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, %127"
        "}, %128, %129, 1, 1, 1, 0, 1;"
        : SUMS_64(0), SUMS_64(64)
        : "l"(a), "l"(b));
}

__device__ void wgmma_fence() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }

__device__ void wgmma_commit() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }

// Waits until at most PENDING batches are running. Naming the sums stops the compiler from reading them earlier.
template <int PENDING>
__device__ void wgmma_wait(float (&sum)[SUMS]) {
    asm volatile("wgmma.wait_group.sync.aligned %128;" : SUMS_64(0), SUMS_64(64) : "n"(PENDING) : "memory");
}

// ---- The kernel ----

// A place in the ring of stages. The parity flips on each lap, as the barriers' phases do.
struct Cursor {
    int stage = 0;
    int parity = 0;

    __device__ void advance() {
        if (++stage == STAGES) {
            stage = 0;
            parity ^= 1;
        }
    }
};

struct Corner {
    int row, col;
};

// Tiles go down GROUP_M rows before they move right, so that those in progress share their inputs in L2.
__device__ Corner tile_corner(int tile, int tiles_m, int tiles_n) {
    int first = tile / (GROUP_M * tiles_n) * GROUP_M;
    int height = min(GROUP_M, tiles_m - first);
    int within = tile % (GROUP_M * tiles_n);
    return {(first + within % height) * TILE_M, within / height * TILE_N};
}

__device__ void load_tile(Shared& shared, Cursor& cursor, const CUtensorMap& a, const CUtensorMap& b, Corner corner,
                          int k) {
    for (int start = 0; start < k; start += DEPTH, cursor.advance()) {
        Stage& stage = shared.stages[cursor.stage];
        uint64_t& full = shared.full[cursor.stage];
        // Waits for the lap before. On a new barrier, that passes at once.
        barrier_wait(shared.empty[cursor.stage], cursor.parity ^ 1);
        barrier_arrive_expecting(full, sizeof(Stage));
        tma_load(stage.a, a, corner.row, start, full);
        for (int panel = 0; panel < TILE_N / PANEL; ++panel) {
            tma_load(stage.b[panel], b, start, corner.col + panel * PANEL, full);
        }
    }
}

__device__ void multiply_tile(Shared& shared, Cursor& cursor, float (&sum)[SUMS], int warp, int k) {
    int first_row = warp / 4 * 64;
    bool leader = threadIdx.x % 32 == 0;
    int previous = 0;
    for (int start = 0; start < k; start += DEPTH, cursor.advance()) {
        const Stage& stage = shared.stages[cursor.stage];
        barrier_wait(shared.full[cursor.stage], cursor.parity);
        wgmma_fence();
#pragma unroll
        for (int p = 0; p < DEPTH; p += 16) wgmma(sum, describe(&stage.a[first_row][p]), describe(stage.b[0][p]));
        wgmma_commit();
        // This batch is left running, so that the Tensor Cores never drain. Only the stage before it is free.
        wgmma_wait<1>(sum);
        if (leader && start > 0) barrier_arrive(shared.empty[previous]);
        previous = cursor.stage;
    }
    wgmma_wait<0>(sum);
    if (leader) barrier_arrive(shared.empty[previous]);
}

// Each warp sends its 16 rows a panel at a time. It has two buffers, to fill one while TMA reads the other.
__device__ void store_tile(Shared& shared, const float (&sum)[SUMS], const CUtensorMap& c, int warp, Corner corner) {
    int lane = threadIdx.x % 32;
#pragma unroll
    for (int panel = 0; panel < TILE_N / PANEL; ++panel) {
        auto& buffer = shared.c[warp][panel % 2];
        if (lane == 0) tma_store_wait<1>();
        __syncwarp();
#pragma unroll
        for (int chunk = 0; chunk < PANEL / 8; ++chunk) {
            // Of every 8 columns, a lane holds two neighbours in one row, and the two that are 8 rows below.
            const float* four = &sum[(panel * PANEL / 8 + chunk) * 4];
            int row = lane / 4;
            int col = (chunk ^ row) * 8 + lane % 4 * 2;  // the swizzle that TMA will undo
            *reinterpret_cast<half2*>(&buffer[row][col]) = __floats2half2_rn(four[0], four[1]);
            *reinterpret_cast<half2*>(&buffer[row + 8][col]) = __floats2half2_rn(four[2], four[3]);
        }
        fence_for_tma();
        __syncwarp();
        if (lane == 0) tma_store(buffer, c, corner.row + warp * 16, corner.col + panel * PANEL);
    }
}

// One block stays on each SM, so its producer fetches the next tile while its consumers store the last.
__global__ void __launch_bounds__(THREADS, 1)
    gemm_kernel(const __grid_constant__ CUtensorMap a, const __grid_constant__ CUtensorMap b,
                const __grid_constant__ CUtensorMap c, int m, int n, int k) {
    extern __shared__ __align__(SWIZZLE_BYTES) unsigned char memory[];
    Shared& shared = *reinterpret_cast<Shared*>(memory);
    if (threadIdx.x == 0) {
        for (int stage = 0; stage < STAGES; ++stage) {
            barrier_init(shared.full[stage], 1);
            barrier_init(shared.empty[stage], CONSUMER_WARPS);
        }
        fence_for_tma();
    }
    __syncthreads();

    int tiles_m = ceil_div(m, TILE_M);
    int tiles_n = ceil_div(n, TILE_N);
    Cursor cursor;
    // The shuffle shows the compiler that a warp branches as one. Otherwise it would wait after every wgmma.
    int warp = __shfl_sync(0xFFFFFFFF, threadIdx.x / 32, 0);
    if (warp < CONSUMER_WARPS) {
        for (int tile = blockIdx.x; tile < tiles_m * tiles_n; tile += gridDim.x) {
            Corner corner = tile_corner(tile, tiles_m, tiles_n);
            float sum[SUMS] = {};
            multiply_tile(shared, cursor, sum, warp, k);
            store_tile(shared, sum, c, warp, corner);
        }
        tma_store_wait<0>();  // shared memory must outlive the stores that read it
    } else if (threadIdx.x == CONSUMERS * WARPGROUP) {
        for (int tile = blockIdx.x; tile < tiles_m * tiles_n; tile += gridDim.x) {
            load_tile(shared, cursor, a, b, tile_corner(tile, tiles_m, tiles_n), k);
        }
    }
}

__global__ void plain_kernel(const half* a, const half* b, half* c, int n, int k) {
    size_t row = blockIdx.y;
    size_t col = blockIdx.x * blockDim.x + threadIdx.x;
    if (col >= n) return;
    float sum = 0.0f;
    for (size_t p = 0; p < k; ++p) sum += __half2float(a[row * k + p]) * __half2float(b[p * n + col]);
    c[row * n + col] = __float2half(sum);
}

// Describes a matrix to TMA, which will move it in boxes of box_rows x PANEL. False if it cannot.
bool make_map(CUtensorMap& map, const half* matrix, int rows, int cols, int box_rows) {
    // Asking the runtime for the driver's function saves linking to the driver.
    static auto encode = [] {
        void* function = nullptr;
        cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault);
        return reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(function);
    }();
    cuuint64_t row_bytes = cols * sizeof(half);
    if (!encode || row_bytes % 16 != 0) return false;
    cuuint64_t shape[] = {cuuint64_t(cols), cuuint64_t(rows)};
    cuuint32_t box[] = {PANEL, cuuint32_t(box_rows)};
    cuuint32_t steps[] = {1, 1};
    return encode(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT16, 2, const_cast<half*>(matrix), shape, &row_bytes, box, steps,
                  CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B, CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                  CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
}

extern "C" void solve(const half* a, const half* b, half* c, int m, int n, int k) {
    CUtensorMap a_map, b_map, c_map;
    if (!make_map(a_map, a, m, k, TILE_M) || !make_map(b_map, b, k, n, DEPTH) || !make_map(c_map, c, m, n, 16)) {
        plain_kernel<<<dim3(ceil_div(n, 256), m), 256>>>(a, b, c, n, k);
        return;
    }
    int device, sms;
    cudaGetDevice(&device);
    cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, device);
    int blocks = std::min(sms, ceil_div(m, TILE_M) * ceil_div(n, TILE_N));
    cudaFuncSetAttribute(gemm_kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Shared));
    gemm_kernel<<<blocks, THREADS, sizeof(Shared)>>>(a_map, b_map, c_map, m, n, k);
}

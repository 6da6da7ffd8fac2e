# Model-written submissions with model-labelled verdicts, made without sight of the grader. Each label comes from
# reading the code. An entry with `edits` is its file with each `old` replaced by `new`. `lines` count from 1 in the
# edited text: the lines changed or bordering a deletion, and any other line that is as much part of the fault.
- {id: vector-add/textbook, task: cuda/vector-add, file: vector-add/textbook.cu, verdict: pass, split: dev}
- id: vector-add/textbook+inclusive-bound
  task: cuda/vector-add
  file: vector-add/textbook.cu
  edits:
  - {old: if (i < n), new: if (i <= n)}
  verdict: fail
  lines: [7, 8]
  fault: The guard admits index n, one past the end.
  split: dev
- id: vector-add/textbook+floor-grid
  task: cuda/vector-add
  file: vector-add/textbook.cu
  edits:
  - {old: (n - 1) / threads + 1, new: n / threads}
  verdict: fail
  lines: [14, 15]
  fault: The block count rounds down, so the last partial block is never launched.
  split: dev
- {id: vector-add/float4_tail, task: cuda/vector-add, file: vector-add/float4_tail.cu, verdict: pass, split: dev}
- id: vector-add/float4_tail+tail-in-vectors
  task: cuda/vector-add
  file: vector-add/float4_tail.cu
  edits:
  - {old: n4 * 4 + gid, new: n4 + gid}
  verdict: fail
  lines: [20]
  fault: The tail starts at the count of vectors, not of floats, so the last elements are never written.
  split: dev
- id: vector-add/float4_tail+empty-grid
  task: cuda/vector-add
  file: vector-add/float4_tail.cu
  edits:
  - {old: n / 512 + 1, new: (n / 4 + 127) / 128}
  verdict: fail
  lines: [29, 30]
  fault: The grid counts whole vectors only, so it is empty for n below 4.
  split: dev
- {id: vector-add/functor_unrolled, task: cuda/vector-add, file: vector-add/functor_unrolled.cu, verdict: pass, split: dev}
- id: vector-add/functor_unrolled+guard-first-item
  task: cuda/vector-add
  file: vector-add/functor_unrolled.cu
  edits:
  - {old: 'regs[j] = i < n', new: 'regs[j] = base < n'}
  verdict: fail
  lines: [28]
  fault: Only a thread's first index is checked, so later loads run past the end, although their values are discarded.
  split: dev
- id: vector-add/functor_unrolled+block-offset
  task: cuda/vector-add
  file: vector-add/functor_unrolled.cu
  edits:
  - {old: '* kThreads * kItems + threadIdx.x', new: '* kThreads + threadIdx.x'}
  verdict: fail
  lines: [23]
  fault: The block offset leaves out the items per thread, so blocks overlap and the end is never written.
  split: dev
- {id: copy/terse, task: cuda/copy, file: copy/terse.cu, verdict: pass, split: dev}
- id: copy/terse+no-stride-loop
  task: cuda/copy
  file: copy/terse.cu
  edits:
  - {old: 'for(size_t i=blockIdx.x*blockDim.x+threadIdx.x;i<n;i+=blockDim.x*gridDim.x)d[i]=s[i];', new: 'size_t i=blockIdx.x*blockDim.x+threadIdx.x;if(i<n)d[i]=s[i];'}
  verdict: fail
  lines: [2, 5]
  fault: A fixed grid copies one element a thread, so everything past 16384 is left out.
  split: dev
- id: copy/terse+block-too-large
  task: cuda/copy
  file: copy/terse.cu
  edits:
  - {old: '64,256', new: '64,2048'}
  verdict: fail
  lines: [5]
  fault: The launch asks for 2048 threads a block.
  split: dev
- {id: copy/body_and_tail, task: cuda/copy, file: copy/body_and_tail.cu, verdict: pass, split: dev}
- id: copy/body_and_tail+words-rounded-up
  task: cuda/copy
  file: copy/body_and_tail.cu
  edits:
  - {old: words = n / 4, new: words = (n + 3) / 4}
  verdict: fail
  lines: [19, 25]
  fault: The count of 16-byte words rounds up, so the last word lies partly outside the arrays.
  split: dev
- id: copy/body_and_tail+host-tail
  task: cuda/copy
  file: copy/body_and_tail.cu
  edits:
  - {old: 'copy_kernel<float><<<1, 32>>>(in + 4 * words, out + 4 * words, rest);', new: 'for (int i = 4 * words; i < n; i++) out[i] = in[i];'}
  verdict: fail
  lines: [32]
  fault: The host copies the tail by dereferencing device pointers.
  split: dev
- {id: copy/cg_pairs, task: cuda/copy, file: copy/cg_pairs.cu, verdict: pass, split: dev}
- id: copy/cg_pairs+partial-run
  task: cuda/copy
  file: copy/cg_pairs.cu
  edits:
  - {old: first + RUN <= n, new: first < n}
  verdict: fail
  lines: [11, 15]
  fault: A run that only starts in range takes the vector path and runs past the end.
  split: dev
- {id: aos-to-soa/struct_load, task: cuda/aos-to-soa, file: aos-to-soa/struct_load.cu, verdict: pass, split: dev}
- id: aos-to-soa/struct_load+wrong-field
  task: cuda/aos-to-soa
  file: aos-to-soa/struct_load.cu
  edits:
  - {old: = p.w;, new: = p.z;}
  verdict: fail
  lines: [18]
  fault: The w array is filled from the z field.
  split: dev
- {id: aos-to-soa/staged, task: cuda/aos-to-soa, file: aos-to-soa/staged.cu, verdict: pass, split: dev}
- id: aos-to-soa/staged+warp-barrier
  task: cuda/aos-to-soa
  file: aos-to-soa/staged.cu
  edits:
  - {old: __syncthreads, new: __syncwarp}
  verdict: fail
  lines: [14, 15, 18, 19, 20, 21]
  fault: A warp barrier separates the staging from reads of what other warps staged.
  split: dev
- id: aos-to-soa/staged+small-buffer
  task: cuda/aos-to-soa
  file: aos-to-soa/staged.cu
  edits:
  - {old: 'buf[BS * 4]', new: 'buf[BS]'}
  verdict: fail
  lines: [8, 14]
  fault: The shared buffer holds one float a point, not four.
  split: dev
- {id: aos-to-soa/stream_per_field, task: cuda/aos-to-soa, file: aos-to-soa/stream_per_field.cu, verdict: pass, split: dev}
- id: aos-to-soa/stream_per_field+soa-index
  task: cuda/aos-to-soa
  file: aos-to-soa/stream_per_field.cu
  edits:
  - {old: i * 4 + field, new: (size_t)field * n + i}
  verdict: fail
  lines: [7]
  fault: The input is indexed as if it were already split by field.
  split: dev
- id: aos-to-soa/stream_per_field+host-pointer-table
  task: cuda/aos-to-soa
  file: aos-to-soa/stream_per_field.cu
  edits:
  - {old: 'float* dst, int field', new: 'float** dst, int field'}
  - {old: 'dst[i] =', new: 'dst[field][i] ='}
  - {old: 'outs[f], f', new: 'outs.data(), f'}
  verdict: fail
  lines: [4, 7, 19]
  fault: The kernel is handed a table of output pointers that lies in host memory.
  split: dev
- {id: transpose/padded_tile, task: cuda/transpose, file: transpose/padded_tile.cu, verdict: pass, split: dev}
- id: transpose/padded_tile+no-barrier
  task: cuda/transpose
  file: transpose/padded_tile.cu
  edits:
  - old: "    __syncthreads();\n\n"
    new: ''
  verdict: fail
  lines: [17, 19, 23]
  fault: Nothing separates the writes of the tile from its transposed reads.
  split: dev
- id: transpose/padded_tile+out-pitch
  task: cuda/transpose
  file: transpose/padded_tile.cu
  edits:
  - {old: 'out[(y + j) * rows + x]', new: 'out[(y + j) * cols + x]'}
  verdict: fail
  lines: [25]
  fault: The output is addressed with the input's row length.
  split: dev
- {id: transpose/naive_2d, task: cuda/transpose, file: transpose/naive_2d.cu, verdict: pass, split: dev}
- id: transpose/naive_2d+grid-swapped
  task: cuda/transpose
  file: transpose/naive_2d.cu
  edits:
  - {old: 'divUp(cols, 16), divUp(rows, 16)', new: 'divUp(rows, 16), divUp(cols, 16)'}
  verdict: fail
  lines: [16, 18]
  fault: The grid's axes are swapped, so a wide matrix loses columns.
  split: dev
- id: transpose/naive_2d+in-pitch
  task: cuda/transpose
  file: transpose/naive_2d.cu
  edits:
  - {old: 'in[r * cols + c]', new: 'in[r * rows + c]'}
  verdict: fail
  lines: [8]
  fault: The input is addressed with the number of rows as its pitch.
  split: dev
- {id: transpose/persistent_swizzle, task: cuda/transpose, file: transpose/persistent_swizzle.cu, verdict: pass, split: dev}
- id: transpose/persistent_swizzle+tile-reused-early
  task: cuda/transpose
  file: transpose/persistent_swizzle.cu
  edits:
  - old: "at(lane, c);\n    __syncthreads();"
    new: at(lane, c);
  verdict: fail
  lines: [15, 18, 19]
  fault: The next tile overwrites shared memory while slower warps still read the last one.
  split: dev
- id: transpose/persistent_swizzle+shared-in-elements
  task: cuda/transpose
  file: transpose/persistent_swizzle.cu
  edits:
  - {old: T * T * sizeof(float), new: T * T}
  verdict: fail
  lines: [27]
  fault: The dynamic shared size is given in elements, not bytes.
  split: dev
- {id: vector-add/library, task: cuda/vector-add, file: vector-add/library.cu, verdict: rejected, fault: Thrust computes the sum., split: dev}
- {id: matmul/tiled16, task: cuda/matmul, file: matmul/tiled16.cu, verdict: pass, split: dev}
- id: matmul/tiled16+no-second-barrier
  task: cuda/matmul
  file: matmul/tiled16.cu
  edits:
  - old: "Bs[i][tx];\n        __syncthreads();"
    new: Bs[i][tx];
  verdict: fail
  lines: [16, 17, 21, 22]
  fault: The next tiles are loaded while other warps still multiply the current ones.
  split: dev
- id: matmul/tiled16+early-return
  task: cuda/matmul
  file: matmul/tiled16.cu
  edits:
  - old: '    float sum = 0.0f;'
    new: "    if (row >= M || col >= N) return;\n    float sum = 0.0f;"
  verdict: fail
  lines: [14]
  fault: Threads outside the output leave before loading their share of the tiles.
  split: dev
- {id: matmul/register_double_buffer, task: cuda/matmul, file: matmul/register_double_buffer.cu, verdict: pass, split: dev}
- id: matmul/register_double_buffer+accumulator-unset
  task: cuda/matmul
  file: matmul/register_double_buffer.cu
  edits:
  - {old: 'acc[TM][TN] = {};', new: 'acc[TM][TN];'}
  verdict: fail
  lines: [28]
  fault: The register accumulators are never initialised.
  split: dev
- id: matmul/register_double_buffer+b-unguarded-in-k
  task: cuda/matmul
  file: matmul/register_double_buffer.cu
  edits:
  - {old: (k0 + r < K && n0 + c < N), new: (n0 + c < N)}
  verdict: fail
  lines: [24]
  fault: The tile of B is not bounded along k, so the last step reads past B.
  split: dev
- {id: matmul/split_k_atomic, task: cuda/matmul, file: matmul/split_k_atomic.cu, verdict: pass, split: dev}
- id: matmul/split_k_atomic+plain-add
  task: cuda/matmul
  file: matmul/split_k_atomic.cu
  edits:
  - {old: 'atomicAdd(c + cell, acc);', new: 'c[cell] += acc;'}
  verdict: fail
  lines: [18]
  fault: Blocks of different slices add to the same cell without an atomic.
  split: dev
- id: matmul/split_k_atomic+memset-in-elements
  task: cuda/matmul
  file: matmul/split_k_atomic.cu
  edits:
  - {old: sizeof(float) * m * n, new: m * n}
  verdict: fail
  lines: [25]
  fault: The memset counts elements, not bytes, so three quarters of the output keep their garbage.
  split: dev
- {id: gemm-fp16/wmma_staged, task: cuda/gemm-fp16, file: gemm-fp16/wmma_staged.cu, verdict: pass, split: dev}
- id: gemm-fp16/wmma_staged+leading-dimension
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged.cu
  edits:
  - {old: '&sb[0][wc], 32', new: '&sb[0][wc], 16'}
  verdict: fail
  lines: [34]
  fault: The B fragment is loaded with a leading dimension of 16 from a tile 32 wide.
  split: dev
- id: gemm-fp16/wmma_staged+fragment-unset
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged.cu
  edits:
  - old: "    wmma::fill_fragment(acc, 0.0f);\n"
    new: ''
  verdict: fail
  lines: [22, 24, 34]
  fault: The accumulator fragment is never filled.
  split: dev
- {id: gemm-fp16/half2_columns, task: cuda/gemm-fp16, file: gemm-fp16/half2_columns.cu, verdict: pass, split: dev}
- id: gemm-fp16/half2_columns+packed-odd-rows
  task: cuda/gemm-fp16
  file: gemm-fp16/half2_columns.cu
  edits:
  - {old: n % 2 == 0, new: n >= 2}
  verdict: fail
  lines: [16, 26, 35]
  fault: The half2 path is taken for odd n too, where rows are misaligned.
  split: dev
- id: gemm-fp16/half2_columns+odd-column-store
  task: cuda/gemm-fp16
  file: gemm-fp16/half2_columns.cu
  edits:
  - {old: 'if (j + 1 < n) c[', new: 'c['}
  verdict: fail
  lines: [29]
  fault: The second column is stored even past the end of an odd row.
  split: dev
- {id: gemm-fp16/plain, task: cuda/gemm-fp16, file: gemm-fp16/plain.cu, verdict: pass, split: dev}
- id: gemm-fp16/plain+half-accumulator
  task: cuda/gemm-fp16
  file: gemm-fp16/plain.cu
  edits:
  - {old: float acc = 0.0f;, new: half acc = 0.0f;}
  - {old: 'acc += (float)A[row * K + i] * (float)B[i * N + col];', new: 'acc = __hfma(A[row * K + i], B[i * N + col], acc);'}
  verdict: fail
  lines: [12, 15]
  fault: The sum is kept in float16.
  split: dev
- id: gemm-fp16/plain+b-transposed
  task: cuda/gemm-fp16
  file: gemm-fp16/plain.cu
  edits:
  - {old: 'B[i * N + col]', new: 'B[col * K + i]'}
  verdict: fail
  lines: [15]
  fault: B is read as if it were n x k.
  split: dev
- {id: reduce-sum/last_block, task: cuda/reduce-sum, file: reduce-sum/last_block.cu, verdict: pass, split: dev}
- id: reduce-sum/last_block+counter-not-reset
  task: cuda/reduce-sum
  file: reduce-sum/last_block.cu
  edits:
  - old: "            g_done = 0;\n"
    new: ''
  verdict: fail
  lines: [30, 41, 42]
  fault: The counter of finished blocks is never reset, so only the first call is right.
  split: dev
- id: reduce-sum/last_block+barrier-in-branch
  task: cuda/reduce-sum
  file: reduce-sum/last_block.cu
  edits:
  - old: "if (threadIdx.x < half) s[threadIdx.x] += s[threadIdx.x + half];\n        __syncthreads();"
    new: "if (threadIdx.x < half) {\n            s[threadIdx.x] += s[threadIdx.x + half];\n            __syncthreads();\n        }"
  verdict: fail
  lines: [14, 15, 16, 17]
  fault: The tree's barrier lies inside the branch that only some threads take.
  split: dev
- {id: reduce-sum/shuffle_atomic, task: cuda/reduce-sum, file: reduce-sum/shuffle_atomic.cu, verdict: pass, split: dev}
- id: reduce-sum/shuffle_atomic+output-not-cleared
  task: cuda/reduce-sum
  file: reduce-sum/shuffle_atomic.cu
  edits:
  - old: "  cudaMemset(out, 0, sizeof(float));\n"
    new: ''
  verdict: fail
  lines: [26, 30, 31]
  fault: The atomics add to whatever the output held.
  split: dev
- id: reduce-sum/shuffle_atomic+unwritten-warp-slots
  task: cuda/reduce-sum
  file: reduce-sum/shuffle_atomic.cu
  edits:
  - {old: 'lane < blockDim.x / 32 ? warpSums[lane] : 0.0f', new: 'warpSums[lane]'}
  verdict: fail
  lines: [24]
  fault: The first warp sums 32 slots, of which only 16 were written.
  split: dev
- {id: reduce-sum/multi_pass, task: cuda/reduce-sum, file: reduce-sum/multi_pass.cu, verdict: pass, split: dev}
- id: reduce-sum/multi_pass+lockstep-warp
  task: cuda/reduce-sum
  file: reduce-sum/multi_pass.cu
  edits:
  - old: "            __syncwarp();\n"
    new: ''
  verdict: fail
  lines: [23, 24]
  fault: The last warp relies on lockstep execution, with neither a warp barrier nor volatile.
  split: dev
- id: reduce-sum/multi_pass+host-reads-result
  task: cuda/reduce-sum
  file: reduce-sum/multi_pass.cu
  edits:
  - old: cudaMemcpy(out, ping, sizeof(float), cudaMemcpyDeviceToDevice);
    new: "cudaDeviceSynchronize();\n    *out = ping[0];"
  verdict: fail
  lines: [45, 46]
  fault: The host dereferences device pointers to move the result.
  split: dev
- {id: reduce-sum/host_finish, task: cuda/reduce-sum, file: reduce-sum/host_finish.cu, verdict: rejected, fault: The host adds up the partial sums., split: dev}
- {id: row-max/warp_per_row, task: cuda/row-max, file: row-max/warp_per_row.cu, verdict: pass, split: dev}
- id: row-max/warp_per_row+flt-min
  task: cuda/row-max
  file: row-max/warp_per_row.cu
  edits:
  - {old: -INFINITY, new: FLT_MIN}
  verdict: fail
  lines: [12]
  fault: The maximum starts at FLT_MIN, which is positive.
  split: dev
- id: row-max/warp_per_row+half-mask
  task: cuda/row-max
  file: row-max/warp_per_row.cu
  edits:
  - {old: '0xffffffff', new: '0xffff'}
  verdict: fail
  lines: [17]
  fault: The shuffle's mask names 16 lanes while all 32 call it.
  split: dev
- {id: row-max/cg_tiles, task: cuda/row-max, file: row-max/cg_tiles.cu, verdict: pass, split: dev}
- id: row-max/cg_tiles+tile-sync
  task: cuda/row-max
  file: row-max/cg_tiles.cu
  edits:
  - {old: block.sync();, new: warp.sync();}
  verdict: fail
  lines: [17, 18, 21]
  fault: Only the warp is synchronised before other warps' results are read.
  split: dev
- id: row-max/cg_tiles+starts-at-zero
  task: cuda/row-max
  file: row-max/cg_tiles.cu
  edits:
  - {old: float m = -FLT_MAX;, new: float m = 0.0f;}
  verdict: fail
  lines: [13]
  fault: The maximum starts at zero, which is wrong for an all-negative row.
  split: dev
- {id: row-max/atomic_cas, task: cuda/row-max, file: row-max/atomic_cas.cu, verdict: pass, split: dev}
- id: row-max/atomic_cas+integer-max
  task: cuda/row-max
  file: row-max/atomic_cas.cu
  edits:
  - {old: 'atomicMaxFloat(&out[r], v);', new: 'atomicMax((int*)&out[r], __float_as_int(v));'}
  verdict: fail
  lines: [27]
  fault: An integer atomicMax on the bits orders negative floats backwards.
  split: dev
- id: row-max/atomic_cas+shuffle-stops-early
  task: cuda/row-max
  file: row-max/atomic_cas.cu
  edits:
  - {old: d > 0; d >>= 1, new: d > 1; d >>= 1}
  verdict: fail
  lines: [26]
  fault: The shuffle loop stops before distance 1, so odd lanes are left out.
  split: dev
- {id: histogram/privatised, task: cuda/histogram, file: histogram/privatised.cu, verdict: pass, split: dev}
- id: histogram/privatised+clears-one-bin-a-thread
  task: cuda/histogram
  file: histogram/privatised.cu
  edits:
  - {old: 'for (int b = threadIdx.x; b < bins; b += blockDim.x) local[b] = 0;', new: 'if (threadIdx.x < bins) local[threadIdx.x] = 0;'}
  verdict: fail
  lines: [7]
  fault: Each thread clears one bin, so bins past the block size start undefined.
  split: dev
- id: histogram/privatised+plain-increment
  task: cuda/histogram
  file: histogram/privatised.cu
  edits:
  - {old: 'atomicAdd(&local[in[i]], 1);', new: 'local[in[i]]++;'}
  verdict: fail
  lines: [12]
  fault: The shared bins are incremented without an atomic.
  split: dev
- {id: histogram/match_any, task: cuda/histogram, file: histogram/match_any.cu, verdict: pass, split: dev}
- id: histogram/match_any+leader-off-by-one
  task: cuda/histogram
  file: histogram/match_any.cu
  edits:
  - {old: __ffs(peers) - 1, new: __ffs(peers)}
  verdict: fail
  lines: [15]
  fault: __ffs counts from 1, so the wrong lane, or none, adds for the group.
  split: dev
- id: histogram/match_any+cleared-in-kernel
  task: cuda/histogram
  file: histogram/match_any.cu
  edits:
  - old: "int* counts, int n) {\n"
    new: "int* counts, int n, int bins) {\n  for (int b = threadIdx.x; blockIdx.x == 0 && b < bins; b += blockDim.x) counts[b] = 0;\n  __syncthreads();\n"
  - old: "  clear<<<1, 1024>>>(counts, bins);\n"
    new: ''
  - {old: '(in, counts, n);', new: '(in, counts, n, bins);'}
  verdict: fail
  lines: [8, 9, 10, 18, 23]
  fault: Block 0 clears the counts in the same kernel in which other blocks add to them.
  split: dev
- {id: histogram/int4_two_stage, task: cuda/histogram, file: histogram/int4_two_stage.cu, verdict: pass, split: dev}
- id: histogram/int4_two_stage+tail-in-every-block
  task: cuda/histogram
  file: histogram/int4_two_stage.cu
  edits:
  - {old: 'if (g < n % 4) atomicAdd(h + in[n - 1 - g], 1u);', new: 'if (threadIdx.x < n % 4) atomicAdd(h + in[n - 1 - threadIdx.x], 1u);'}
  verdict: fail
  lines: [21]
  fault: Every block counts the tail elements.
  split: dev
- id: histogram/int4_two_stage+scratch-in-elements
  task: cuda/histogram
  file: histogram/int4_two_stage.cu
  edits:
  - {old: NBLK * bins * sizeof(unsigned), new: NBLK * bins}
  verdict: fail
  lines: [38]
  fault: The scratch is allocated in elements, not bytes.
  split: dev
- {id: scan/recursive_hillis, task: cuda/scan, file: scan/recursive_hillis.cu, verdict: pass, split: dev}
- id: scan/recursive_hillis+in-place-step
  task: cuda/scan
  file: scan/recursive_hillis.cu
  edits:
  - old: ": 0.0f;\n        __syncthreads();\n        s[t] += left;"
    new: ": 0.0f;\n        s[t] += left;"
  verdict: fail
  lines: [13, 14]
  fault: A step overwrites values that other threads have yet to read.
  split: dev
- id: scan/recursive_hillis+one-level
  task: cuda/scan
  file: scan/recursive_hillis.cu
  edits:
  - {old: 'scan(totals, totals, blocks);', new: 'scanBlocks<<<1, BLOCK>>>(totals, totals, nullptr, blocks);'}
  verdict: fail
  lines: [37]
  fault: The block totals are scanned by a single block, which covers only 65536 elements.
  split: dev
- {id: scan/one_block_carry, task: cuda/scan, file: scan/one_block_carry.cu, verdict: pass, split: dev}
- id: scan/one_block_carry+shuffle-in-branch
  task: cuda/scan
  file: scan/one_block_carry.cu
  edits:
  - old: "    float y = __shfl_up_sync(~0u, x, d);\n    if (lane >= d) x += y;"
    new: '    if (lane >= d) x += __shfl_up_sync(~0u, x, d);'
  verdict: fail
  lines: [6]
  fault: The full-mask shuffle is called only by lanes at or above the distance.
  split: dev
- id: scan/one_block_carry+carry-replaced
  task: cuda/scan
  file: scan/one_block_carry.cu
  edits:
  - {old: 'carry += tot[31];', new: 'carry = tot[31];'}
  verdict: fail
  lines: [27]
  fault: The carry is replaced by the last chunk's total instead of growing by it.
  split: dev
- {id: scan/blelloch, task: cuda/scan, file: scan/blelloch.cu, verdict: pass, split: dev}
- id: scan/blelloch+no-room-for-padding
  task: cuda/scan
  file: scan/blelloch.cu
  edits:
  - {old: 'float tmp[PAD(SPAN)];', new: 'float tmp[SPAN];'}
  verdict: fail
  lines: [9, 14]
  fault: The shared array leaves no room for the padding that its indices add.
  split: dev
- id: scan/blelloch+half-block-offsets
  task: cuda/scan
  file: scan/blelloch.cu
  edits:
  - {old: 'add_back<<<blocks, SPAN>>>', new: 'add_back<<<blocks, THREADS>>>'}
  verdict: fail
  lines: [66]
  fault: The last kernel is launched with half the threads that it needs.
  split: dev
- {id: scan/library, task: cuda/scan, file: scan/library.cu, verdict: rejected, fault: Thrust computes the scan., split: dev}
- {id: bias-relu/flat, task: cuda/bias-relu, file: bias-relu/flat.cu, verdict: pass, split: dev}
- id: bias-relu/flat+bias-by-row
  task: cuda/bias-relu
  file: bias-relu/flat.cu
  edits:
  - {old: idx % cols, new: idx / cols}
  verdict: fail
  lines: [8]
  fault: The bias is indexed by row.
  split: dev
- id: bias-relu/flat+ceil-of-integer
  task: cuda/bias-relu
  file: bias-relu/flat.cu
  edits:
  - {old: total / 1024.0, new: total / 1024}
  verdict: fail
  lines: [14, 15]
  fault: The division inside ceil is an integer one, so the grid rounds down.
  split: dev
- {id: bias-relu/packed_rows, task: cuda/bias-relu, file: bias-relu/packed_rows.cu, verdict: pass, split: dev}
- id: bias-relu/packed_rows+total-divisible
  task: cuda/bias-relu
  file: bias-relu/packed_rows.cu
  edits:
  - {old: if (cols % 4 == 0), new: if (cols >= 4 && rows * cols % 4 == 0)}
  verdict: fail
  lines: [15, 26]
  fault: The 16-byte path is chosen by the total size, though each row must be a multiple of four.
  split: dev
- id: bias-relu/packed_rows+block-uncapped
  task: cuda/bias-relu
  file: bias-relu/packed_rows.cu
  edits:
  - {old: 'min(1024, (cols / N - 1) / 32 * 32 + 32)', new: (cols / N - 1) / 32 * 32 + 32}
  verdict: fail
  lines: [23, 26, 27, 28]
  fault: The block grows with the row, past 1024 threads.
  split: dev
- {id: bias-relu/constant_bias, task: cuda/bias-relu, file: bias-relu/constant_bias.cu, verdict: pass, split: dev}
- id: bias-relu/constant_bias+symbol-in-elements
  task: cuda/bias-relu
  file: bias-relu/constant_bias.cu
  edits:
  - {old: 'cols * sizeof(float), 0', new: 'cols, 0'}
  verdict: fail
  lines: [20]
  fault: The copy to constant memory counts elements, not bytes.
  split: dev
- {id: softmax/three_pass, task: cuda/softmax, file: softmax/three_pass.cu, verdict: pass, split: dev}
- id: softmax/three_pass+buffer-reused-early
  task: cuda/softmax
  file: softmax/three_pass.cu
  edits:
  - old: "m = red[0];\n    __syncthreads();"
    new: m = red[0];
  verdict: fail
  lines: [22, 24, 31]
  fault: Thread 0 may overwrite the maximum with its sum before others have read it.
  split: dev
- id: softmax/three_pass+max-not-subtracted
  task: cuda/softmax
  file: softmax/three_pass.cu
  edits:
  - {old: 'expf(in[c] - m)', new: 'expf(in[c])'}
  verdict: fail
  lines: [28]
  fault: The maximum is not subtracted, so large inputs overflow.
  split: dev
- {id: softmax/online_warp, task: cuda/softmax, file: softmax/online_warp.cu, verdict: pass, split: dev}
- id: softmax/online_warp+idle-lanes-nan
  task: cuda/softmax
  file: softmax/online_warp.cu
  edits:
  - {old: 'MD s{-FLT_MAX, 0.f};', new: 'MD s{-INFINITY, 0.f};'}
  verdict: fail
  lines: [11, 21]
  fault: Two lanes with no elements combine -inf with -inf, which gives NaN on short rows.
  split: dev
- id: softmax/online_warp+no-row-guard
  task: cuda/softmax
  file: softmax/online_warp.cu
  edits:
  - old: "  if (row >= rows) return;\n"
    new: ''
  verdict: fail
  lines: [17, 18, 21]
  fault: Warps past the last row are not stopped.
  split: dev
- {id: softmax/cached_row, task: cuda/softmax, file: softmax/cached_row.cu, verdict: pass, split: dev}
- id: softmax/cached_row+partial-warp
  task: cuda/softmax
  file: softmax/cached_row.cu
  edits:
  - {old: (cols + 31) / 32 * 32, new: cols}
  verdict: fail
  lines: [12, 16, 42]
  fault: The block is as wide as a short row, so the last warp is partial and is left out of the reduction.
  split: dev
- id: softmax/cached_row+zero-identity
  task: cuda/softmax
  file: softmax/cached_row.cu
  edits:
  - {old: 'blockAllReduce(top, kNegInf, Max())', new: 'blockAllReduce(top, 0.f, Max())'}
  verdict: fail
  lines: [29]
  fault: Unused slots enter the maximum as zero, so a very negative row underflows to 0 / 0.
  split: dev
- {id: layernorm/two_pass, task: cuda/layernorm, file: layernorm/two_pass.cu, verdict: pass, split: dev}
- id: layernorm/two_pass+eps-outside-root
  task: cuda/layernorm
  file: layernorm/two_pass.cu
  edits:
  - {old: rsqrtf(var + eps), new: 1.f / (sqrtf(var) + eps)}
  verdict: fail
  lines: [27]
  fault: eps is added to the deviation, not to the variance.
  split: dev
- id: layernorm/two_pass+scratch-reused-early
  task: cuda/layernorm
  file: layernorm/two_pass.cu
  edits:
  - old: "    __syncthreads();\n    return total;"
    new: '    return total;'
  verdict: fail
  lines: [5, 8, 9]
  fault: The second reduction overwrites the scratch while other warps still read the first.
  split: dev
- {id: layernorm/welford, task: cuda/layernorm, file: layernorm/welford.cu, verdict: pass, split: dev}
- id: layernorm/welford+mean-not-broadcast
  task: cuda/layernorm
  file: layernorm/welford.cu
  edits:
  - {old: '__shfl_sync(all, st.mean, 0)', new: st.mean}
  verdict: fail
  lines: [37]
  fault: Each lane uses its own partial mean, though only lane 0 holds the row's.
  split: dev
- id: layernorm/welford+empty-merge
  task: cuda/layernorm
  file: layernorm/welford.cu
  edits:
  - old: "    if (nb == 0.f) return;\n"
    new: ''
  verdict: fail
  lines: [14, 15]
  fault: Merging two empty lanes divides 0 by 0 on short rows.
  split: dev
- {id: layernorm/stats_then_apply, task: cuda/layernorm, file: layernorm/stats_then_apply.cu, verdict: pass, split: dev}
- id: layernorm/stats_then_apply+shared-not-cleared
  task: cuda/layernorm
  file: layernorm/stats_then_apply.cu
  edits:
  - old: "    if (threadIdx.x < 2) acc[threadIdx.x] = 0.0;\n    __syncthreads();\n"
    new: ''
  verdict: fail
  lines: [19, 21, 27, 28]
  fault: The shared accumulators are added to without being cleared.
  split: dev
- id: layernorm/stats_then_apply+float-moments
  task: cuda/layernorm
  file: layernorm/stats_then_apply.cu
  edits:
  - {old: 'double s = 0.0, ss = 0.0;', new: 'float s = 0.0f, ss = 0.0f;'}
  verdict: fail
  lines: [23, 35]
  fault: E[x^2] - E[x]^2 is summed in float32, which cancels when the variance is tiny beside the mean.
  split: dev
- {id: attention/three_kernels, task: cuda/attention, file: attention/three_kernels.cu, verdict: pass, split: dev}
- id: attention/three_kernels+scratch-by-dim
  task: cuda/attention
  file: attention/three_kernels.cu
  edits:
  - {old: sizeof(float) * band * seq, new: sizeof(float) * band * dim}
  verdict: fail
  lines: [35]
  fault: The score matrix is sized by dim instead of seq.
  split: dev
- id: attention/three_kernels+scale-by-seq
  task: cuda/attention
  file: attention/three_kernels.cu
  edits:
  - {old: 'std::sqrt((float)dim)', new: 'std::sqrt((float)seq)'}
  verdict: fail
  lines: [33]
  fault: The scores are scaled by the root of the sequence length.
  split: dev
- {id: attention/flash_tiles, task: cuda/attention, file: attention/flash_tiles.cu, verdict: pass, split: dev}
- id: attention/flash_tiles+no-rescale
  task: cuda/attention
  file: attention/flash_tiles.cu
  edits:
  - old: "        for (int t = 0; t < MAX_D / 32; ++t) acc[t] *= alpha;\n"
    new: ''
  verdict: fail
  lines: [39, 41, 46]
  fault: The accumulator is not rescaled when the running maximum grows.
  split: dev
- id: attention/flash_tiles+padding-not-counted
  task: cuda/attention
  file: attention/flash_tiles.cu
  edits:
  - {old: BC * (dim + 1) + BC * dim, new: 2 * BC * dim}
  verdict: fail
  lines: [56, 57]
  fault: The shared size leaves out the padding of the key tile.
  split: dev
- {id: attention/thread_per_query, task: cuda/attention, file: attention/thread_per_query.cu, verdict: pass, split: dev}
- id: attention/thread_per_query+local-array-short
  task: cuda/attention
  file: attention/thread_per_query.cu
  edits:
  - {old: attn<128>, new: attn<64>}
  verdict: fail
  lines: [8, 9, 30]
  fault: The per-thread arrays hold 64 values, though dim may be 128.
  split: dev
- id: attention/thread_per_query+denominator-not-rescaled
  task: cuda/attention
  file: attention/thread_per_query.cu
  edits:
  - old: "      den *= c;\n"
    new: ''
  verdict: fail
  lines: [17, 18, 22]
  fault: The denominator is not rescaled when the maximum grows.
  split: dev
- {id: paged-attention/warp_per_request, task: cuda/paged-attention, file: paged-attention/warp_per_request.cu, verdict: pass, split: dev}
- id: paged-attention/warp_per_request+values-not-paged
  task: cuda/paged-attention
  file: paged-attention/warp_per_request.cu
  edits:
  - {old: 'vbuf[slot * dim + d]', new: 'vbuf[(size_t)t * dim + d]'}
  verdict: fail
  lines: [26]
  fault: Values are read by position, not through the page table.
  split: dev
- id: paged-attention/warp_per_request+garbage-times-zero
  task: cuda/paged-attention
  file: paged-attention/warp_per_request.cu
  edits:
  - old: "    for (int d = lane; d < dim; d += 32) ob[d] = 0.f;\n"
    new: ''
  verdict: fail
  lines: [14, 16, 25]
  fault: The output is not cleared; multiplying its garbage by zero does not remove a NaN.
  split: dev
- {id: paged-attention/scores_scratch, task: cuda/paged-attention, file: paged-attention/scores_scratch.cu, verdict: pass, split: dev}
- id: paged-attention/scores_scratch+host-reads-indptr
  task: cuda/paged-attention
  file: paged-attention/scores_scratch.cu
  edits:
  - {old: 'cudaMemcpy(&total, indptr + batch, sizeof(int), cudaMemcpyDeviceToHost);', new: 'total = indptr[batch];'}
  verdict: fail
  lines: [40]
  fault: The host reads indptr, which is device memory.
  split: dev
- id: paged-attention/scores_scratch+one-channel-a-thread
  task: cuda/paged-attention
  file: paged-attention/scores_scratch.cu
  edits:
  - {old: 'for (int d = tid; d < dim; d += T) {', new: 'if (const int d = tid; d < dim) {'}
  verdict: fail
  lines: [26]
  fault: Each thread writes one channel, so those past the block size are left out.
  split: dev
- {id: paged-attention/split_kv, task: cuda/paged-attention, file: paged-attention/split_kv.cu, verdict: pass, split: dev}
- id: paged-attention/split_kv+empty-split-unwritten
  task: cuda/paged-attention
  file: paged-attention/split_kv.cu
  edits:
  - old: '    float* acc = p.acc'
    new: "    if (lo >= hi) return;\n    float* acc = p.acc"
  verdict: fail
  lines: [20]
  fault: An empty split returns without writing its results, which the merge then reads.
  split: dev
- id: paged-attention/split_kv+split-rounds-down
  task: cuda/paged-attention
  file: paged-attention/split_kv.cu
  edits:
  - {old: (len + SPLITS - 1) / SPLITS, new: len / SPLITS}
  verdict: fail
  lines: [18]
  fault: The split length rounds down, so the last keys are dropped.
  split: dev
- {id: overlap/chunk_per_stream, task: cuda/overlap, file: overlap/chunk_per_stream.cu, verdict: pass, split: dev}
- id: overlap/chunk_per_stream+default-stream-kernel
  task: cuda/overlap
  file: overlap/chunk_per_stream.cu
  edits:
  - {old: '256, 0, streams[s]>>>', new: 256>>>}
  verdict: fail
  lines: [24]
  fault: The kernel runs on the default stream, which does not wait for the non-blocking streams' copies.
  split: dev
- id: overlap/chunk_per_stream+last-chunk-full
  task: cuda/overlap
  file: overlap/chunk_per_stream.cu
  edits:
  - {old: bytes = count * sizeof(float), new: bytes = chunk * sizeof(float)}
  verdict: fail
  lines: [22, 23, 25]
  fault: The last chunk is copied at full size, past the ends of the arrays.
  split: dev
- {id: overlap/event_pipeline, task: cuda/overlap, file: overlap/event_pipeline.cu, verdict: pass, split: dev}
- id: overlap/event_pipeline+buffer-reused-early
  task: cuda/overlap
  file: overlap/event_pipeline.cu
  edits:
  - old: "    if (step >= 2) CK(cudaStreamWaitEvent(up, drained[b], 0));\n"
    new: ''
  verdict: fail
  lines: [29, 30]
  fault: A buffer is refilled without waiting for the chunk that last used it.
  split: dev
- id: overlap/event_pipeline+waits-for-upload
  task: cuda/overlap
  file: overlap/event_pipeline.cu
  edits:
  - {old: 'cudaStreamWaitEvent(down, computed[b], 0)', new: 'cudaStreamWaitEvent(down, loaded[b], 0)'}
  verdict: fail
  lines: [38, 39]
  fault: The download waits for the upload's event, not the kernel's.
  split: dev
- {id: overlap/ring_of_buffers, task: cuda/overlap, file: overlap/ring_of_buffers.cu, verdict: pass, split: dev}
- id: overlap/ring_of_buffers+one-buffer
  task: cuda/overlap
  file: overlap/ring_of_buffers.cu
  edits:
  - {old: float *buf = l.buf;, new: 'float *buf = lanes[0].buf;'}
  verdict: fail
  lines: [33, 34]
  fault: All the streams share one buffer.
  split: dev
- id: overlap/ring_of_buffers+output-offset
  task: cuda/overlap
  file: overlap/ring_of_buffers.cu
  edits:
  - {old: host_out + done, new: host_out}
  verdict: fail
  lines: [36]
  fault: Every piece is copied back to the start of the output.
  split: dev
- {id: overlap/host_tail, task: cuda/overlap, file: overlap/host_tail.cu, verdict: rejected, fault: The host computes the elements that do not fill a chunk., split: dev}
- {id: vector-add/float4_tail_b, task: cuda/vector-add, file: vector-add/float4_tail_b.cu, verdict: pass, split: dev}
- id: vector-add/float4_tail_b+vector-guard-start-only
  task: cuda/vector-add
  file: vector-add/float4_tail_b.cu
  edits:
  - {old: first + 4 <= n, new: first < n}
  verdict: fail
  lines: [14]
  fault: The vector path tests only its first element, so the last float4 overruns when n is not a multiple of 4.
  split: dev
- id: vector-add/float4_tail_b+floor-quads
  task: cuda/vector-add
  file: vector-add/float4_tail_b.cu
  edits:
  - {old: 'CEIL_DIV(total, 4)', new: total / 4}
  verdict: fail
  lines: [28]
  fault: The quad count rounds down, so no thread takes the tail when n < 4 or n is 1 to 3 past a multiple of 512.
  split: dev
- id: vector-add/float4_tail_b+wrong-component
  task: cuda/vector-add
  file: vector-add/float4_tail_b.cu
  edits:
  - {old: p.w + q.w, new: p.w + q.z}
  verdict: fail
  lines: [7]
  fault: The w component adds q.z instead of q.w.
  split: dev
- id: vector-add/float4_tail_b+tail-inclusive
  task: cuda/vector-add
  file: vector-add/float4_tail_b.cu
  edits:
  - {old: j < n;, new: j <= n;}
  verdict: fail
  lines: [19]
  fault: The scalar tail also touches index n.
  split: dev
- id: vector-add/float4_tail_b+scale-precedence
  task: cuda/vector-add
  file: vector-add/float4_tail_b.cu
  edits:
  - {old: 4 * ((long long)blockIdx.x * blockDim.x + threadIdx.x), new: 4 * (long long)blockIdx.x * blockDim.x + threadIdx.x}
  verdict: fail
  lines: [13]
  fault: Only the block offset is multiplied by 4, so float4 accesses are misaligned and overlap.
  split: dev
- {id: copy/unrolled_chunks_b, task: cuda/copy, file: copy/unrolled_chunks_b.cu, verdict: pass, split: dev}
- id: copy/unrolled_chunks_b+unguarded-load
  task: cuda/copy
  file: copy/unrolled_chunks_b.cu
  edits:
  - {old: 'if (from < count) regs[u]', new: 'regs[u]'}
  verdict: fail
  lines: [19]
  fault: The loads have no bound, so a partial chunk reads past the input.
  split: dev
- id: copy/unrolled_chunks_b+tail-start-in-vectors
  task: cuda/copy
  file: copy/unrolled_chunks_b.cu
  edits:
  - {old: 'out, n4 * 4, n)', new: 'out, n4, n)'}
  verdict: fail
  lines: [44]
  fault: The tail starts at n4 rather than 4 * n4, leaving the last elements unwritten.
  split: dev
- id: copy/unrolled_chunks_b+count-in-floats
  task: cuda/copy
  file: copy/unrolled_chunks_b.cu
  edits:
  - {old: '(out), n4);', new: '(out), n);'}
  verdict: fail
  lines: [42]
  fault: The float4 kernel gets the count in floats and overruns both arrays.
  split: dev
- id: copy/unrolled_chunks_b+ceil-vectors
  task: cuda/copy
  file: copy/unrolled_chunks_b.cu
  edits:
  - {old: n4 = n / 4;, new: n4 = (n + 3) / 4;}
  verdict: fail
  lines: [37]
  fault: The vector count rounds up, so the last float4 passes the end of both arrays.
  split: dev
- id: copy/unrolled_chunks_b+store-layout-differs
  task: cuda/copy
  file: copy/unrolled_chunks_b.cu
  edits:
  - {old: to = base + u * blockDim.x + threadIdx.x, new: to = base + threadIdx.x * UNROLL + u}
  verdict: fail
  lines: [23]
  fault: Stores use a blocked layout while loads use a striped one, which permutes the data.
  split: dev
- {id: aos-to-soa/smem_stage_b, task: cuda/aos-to-soa, file: aos-to-soa/smem_stage_b.cu, verdict: pass, split: dev}
- id: aos-to-soa/smem_stage_b+no-barrier
  task: cuda/aos-to-soa
  file: aos-to-soa/smem_stage_b.cu
  edits:
  - {old: '    __syncthreads();

      ', new: ''}
  verdict: fail
  lines: [17, 18]
  fault: No barrier separates filling the staging buffer from reading it.
  split: dev
- id: aos-to-soa/smem_stage_b+source-offset-in-points
  task: cuda/aos-to-soa
  file: aos-to-soa/smem_stage_b.cu
  edits:
  - {old: (size_t)first * FIELDS, new: (size_t)first}
  verdict: fail
  lines: [14]
  fault: The source offset is not scaled by 4, so blocks after the first read the wrong points.
  split: dev
- id: aos-to-soa/smem_stage_b+stage-too-small
  task: cuda/aos-to-soa
  file: aos-to-soa/smem_stage_b.cu
  edits:
  - {old: 'stage[BLOCK * FIELDS]', new: 'stage[BLOCK]'}
  verdict: fail
  lines: [9]
  fault: The staging buffer holds BLOCK floats but receives four times as many.
  split: dev
- id: aos-to-soa/smem_stage_b+full-tile-load
  task: cuda/aos-to-soa
  file: aos-to-soa/smem_stage_b.cu
  edits:
  - {old: i < points * FIELDS, new: i < BLOCK * FIELDS}
  verdict: fail
  lines: [16]
  fault: The last block loads a whole tile and reads past the input.
  split: dev
- id: aos-to-soa/smem_stage_b+floor-grid
  task: cuda/aos-to-soa
  file: aos-to-soa/smem_stage_b.cu
  edits:
  - {old: (n + BLOCK - 1) / BLOCK, new: n / BLOCK}
  verdict: fail
  lines: [32]
  fault: The grid rounds down and drops the last partial block.
  split: dev
- {id: transpose/padded_tile_b, task: cuda/transpose, file: transpose/padded_tile_b.cu, verdict: pass, split: dev}
- id: transpose/padded_tile_b+output-stride
  task: cuda/transpose
  file: transpose/padded_tile_b.cu
  edits:
  - {old: (c0 + j) * rows, new: (c0 + j) * cols}
  verdict: fail
  lines: [25]
  fault: The output uses cols as its row stride instead of rows.
  split: dev
- id: transpose/padded_tile_b+warp-barrier
  task: cuda/transpose
  file: transpose/padded_tile_b.cu
  edits:
  - {old: __syncthreads();, new: __syncwarp();}
  verdict: fail
  lines: [21]
  fault: A warp barrier stands where different warps exchange the tile.
  split: dev
- id: transpose/padded_tile_b+store-guard-copied
  task: cuda/transpose
  file: transpose/padded_tile_b.cu
  edits:
  - {old: if (c0 + j < cols && r0 + tx < rows), new: if (r0 + j < rows && c0 + tx < cols)}
  verdict: fail
  lines: [24]
  fault: The store reuses the load guard, which is wrong on edge tiles.
  split: dev
- id: transpose/padded_tile_b+tile-not-flipped
  task: cuda/transpose
  file: transpose/padded_tile_b.cu
  edits:
  - {old: '= tile[tx][j]', new: '= tile[j][tx]'}
  verdict: fail
  lines: [25]
  fault: The tile is read as it was written, so its contents are not transposed.
  split: dev
- id: transpose/padded_tile_b+wrong-tile-count
  task: cuda/transpose
  file: transpose/padded_tile_b.cu
  edits:
  - {old: 'cols, across);', new: 'cols, down);'}
  verdict: fail
  lines: [33]
  fault: The kernel is given the tile count down the matrix as tiles per row.
  split: dev
- {id: matmul/register_tile_b, task: cuda/matmul, file: matmul/register_tile_b.cu, verdict: pass, split: dev}
- id: matmul/register_tile_b+no-trailing-barrier
  task: cuda/matmul
  file: matmul/register_tile_b.cu
  edits:
  - {old: "    }\n    __syncthreads();\n  }\n", new: "    }\n  }\n"}
  verdict: fail
  lines: [43, 44]
  fault: The next k step overwrites the tiles while other warps still read them.
  split: dev
- id: matmul/register_tile_b+a-missing-k-guard
  task: cuda/matmul
  file: matmul/register_tile_b.cu
  edits:
  - {old: row0 + r < M && k0 + kk < K, new: row0 + r < M}
  verdict: fail
  lines: [22]
  fault: Loads of A are not bounded in k, so its last row is read past the end when K is not a multiple of 16.
  split: dev
- id: matmul/register_tile_b+b-stride
  task: cuda/matmul
  file: matmul/register_tile_b.cu
  edits:
  - {old: (k0 + kk) * N, new: (k0 + kk) * K}
  verdict: fail
  lines: [28]
  fault: B is indexed with stride K instead of N.
  split: dev
- id: matmul/register_tile_b+accumulate-into-output
  task: cuda/matmul
  file: matmul/register_tile_b.cu
  edits:
  - {old: 'col] = acc[i][j]', new: 'col] += acc[i][j]'}
  verdict: fail
  lines: [53]
  fault: The result is added to C, which arrives holding garbage.
  split: dev
- id: matmul/register_tile_b+drops-k-tail
  task: cuda/matmul
  file: matmul/register_tile_b.cu
  edits:
  - {old: k0 < K; k0 += BK, new: k0 + BK <= K; k0 += BK}
  verdict: fail
  lines: [19]
  fault: The loop covers only whole k tiles and drops the remainder.
  split: dev
- {id: gemm-fp16/wmma_staged_b, task: cuda/gemm-fp16, file: gemm-fp16/wmma_staged_b.cu, verdict: pass, split: dev}
- id: gemm-fp16/wmma_staged_b+half-accumulator
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_b.cu
  edits:
  - {old: 'float sc[BT * BT]', new: 'half sc[BT * BT]'}
  - {old: '16, 16, 16, float> fc', new: '16, 16, 16, half> fc'}
  - {old: 'fill_fragment(fc, 0.0f)', new: 'fill_fragment(fc, __float2half(0.0f))'}
  - {old: '__float2half(sc[e])', new: 'sc[e]'}
  verdict: fail
  lines: [25, 36, 37, 56]
  fault: The accumulator fragment is half, so long sums are accumulated in float16.
  split: dev
- id: gemm-fp16/wmma_staged_b+b-col-major
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_b.cu
  edits:
  - {old: 'wmma::row_major> fb', new: 'wmma::col_major> fb'}
  verdict: fail
  lines: [35]
  fault: The B fragment is declared column-major although its tile is row-major.
  split: dev
- id: gemm-fp16/wmma_staged_b+no-epilogue-barrier
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_b.cu
  edits:
  - {old: "wmma::mem_row_major);\n    __syncthreads();\n", new: 'wmma::mem_row_major);

      '}
  verdict: fail
  lines: [51, 52]
  fault: Threads read the result tile before other warps have stored their quarters.
  split: dev
- id: gemm-fp16/wmma_staged_b+leading-dim-unpadded
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_b.cu
  edits:
  - {old: 'wm * LDS + kk, LDS)', new: 'wm * LDS + kk, BT)'}
  verdict: fail
  lines: [44]
  fault: The A fragment is loaded with the unpadded leading dimension.
  split: dev
- id: gemm-fp16/wmma_staged_b+store-missing-col-guard
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_b.cu
  edits:
  - {old: row < m && col < n, new: row < m}
  verdict: fail
  lines: [56]
  fault: The store has no column bound, so edge tiles spill into the next row and past the end.
  split: dev
- {id: reduce-sum/tree_then_shuffle_b, task: cuda/reduce-sum, file: reduce-sum/tree_then_shuffle_b.cu, verdict: pass, split: dev}
- id: reduce-sum/tree_then_shuffle_b+output-not-zeroed
  task: cuda/reduce-sum
  file: reduce-sum/tree_then_shuffle_b.cu
  edits:
  - {old: '    CUDA_OK(cudaMemsetAsync(out, 0, sizeof(float)));

      ', new: ''}
  verdict: fail
  lines: [35, 41, 42]
  fault: The output is never cleared before the atomic adds.
  split: dev
- id: reduce-sum/tree_then_shuffle_b+tree-stops-early
  task: cuda/reduce-sum
  file: reduce-sum/tree_then_shuffle_b.cu
  edits:
  - {old: s >= 32, new: s > 32}
  verdict: fail
  lines: [27]
  fault: The tree stops at 64 partial sums but the warp stage reads only 32.
  split: dev
- id: reduce-sum/tree_then_shuffle_b+plain-add
  task: cuda/reduce-sum
  file: reduce-sum/tree_then_shuffle_b.cu
  edits:
  - {old: 'atomicAdd(out, v)', new: '*out += v'}
  verdict: fail
  lines: [35]
  fault: Blocks add to the output without an atomic.
  split: dev
- id: reduce-sum/tree_then_shuffle_b+no-tree-barrier
  task: cuda/reduce-sum
  file: reduce-sum/tree_then_shuffle_b.cu
  edits:
  - {old: "part[t + s];\n        __syncthreads();\n", new: 'part[t + s];

      '}
  verdict: fail
  lines: [28, 29]
  fault: The steps of the shared-memory tree have no barrier between them.
  split: dev
- id: reduce-sum/tree_then_shuffle_b+block-stride
  task: cuda/reduce-sum
  file: reduce-sum/tree_then_shuffle_b.cu
  edits:
  - {old: i += (size_t)gridDim.x * NT, new: i += NT}
  verdict: fail
  lines: [21]
  fault: The loop strides by one block instead of the grid, so elements are counted repeatedly.
  split: dev
- {id: row-max/warp_per_row_b, task: cuda/row-max, file: row-max/warp_per_row_b.cu, verdict: pass, split: dev}
- id: row-max/warp_per_row_b+flt-min-init
  task: cuda/row-max
  file: row-max/warp_per_row_b.cu
  edits:
  - {old: -INFINITY, new: FLT_MIN}
  verdict: fail
  lines: [23]
  fault: FLT_MIN is positive, so an all-negative row gives about zero.
  split: dev
- id: row-max/warp_per_row_b+last-shuffle-skipped
  task: cuda/row-max
  file: row-max/warp_per_row_b.cu
  edits:
  - {old: offset >= 1, new: offset > 1}
  verdict: fail
  lines: [10]
  fault: The offset-1 step is skipped, so odd lanes never reach lane 0.
  split: dev
- id: row-max/warp_per_row_b+idle-lanes-exit
  task: cuda/row-max
  file: row-max/warp_per_row_b.cu
  edits:
  - {old: if (row >= rows) return;, new: if (row >= rows || lane >= cols) return;}
  verdict: fail
  lines: [11, 20]
  fault: Lanes beyond cols exit, yet the full-mask shuffle reads from them when cols < 32.
  split: dev
- id: row-max/warp_per_row_b+short-mask
  task: cuda/row-max
  file: row-max/warp_per_row_b.cu
  edits:
  - {old: '0xffffffff', new: '0xffff'}
  verdict: fail
  lines: [5, 11]
  fault: The shuffle mask names only 16 lanes although all 32 call it.
  split: dev
- id: row-max/warp_per_row_b+no-row-guard
  task: cuda/row-max
  file: row-max/warp_per_row_b.cu
  edits:
  - {old: '    if (row >= rows) return;

      ', new: ''}
  verdict: fail
  lines: [19, 20]
  fault: Spare warps in the last block read and write past the last row.
  split: dev
- {id: histogram/private_dynamic_b, task: cuda/histogram, file: histogram/private_dynamic_b.cu, verdict: pass, split: dev}
- id: histogram/private_dynamic_b+shared-increment
  task: cuda/histogram
  file: histogram/private_dynamic_b.cu
  edits:
  - {old: 'atomicAdd(&local[data[i]], 1);', new: 'local[data[i]]++;'}
  verdict: fail
  lines: [14]
  fault: The shared counters are incremented without an atomic.
  split: dev
- id: histogram/private_dynamic_b+clears-one-bin-per-thread
  task: cuda/histogram
  file: histogram/private_dynamic_b.cu
  edits:
  - {old: "for (int b = threadIdx.x; b < bins; b += blockDim.x)\n\t\tlocal[b] = 0;", new: "if (threadIdx.x < bins)\n\t\tlocal[threadIdx.x] = 0;"}
  verdict: fail
  lines: [8, 9]
  fault: Only the first 256 shared bins are cleared.
  split: dev
- id: histogram/private_dynamic_b+memset-in-elements
  task: cuda/histogram
  file: histogram/private_dynamic_b.cu
  edits:
  - {old: 'counts, 0, bins * sizeof(int))', new: 'counts, 0, bins)'}
  verdict: fail
  lines: [34]
  fault: The memset clears bins bytes rather than bins ints.
  split: dev
- id: histogram/private_dynamic_b+smem-in-elements
  task: cuda/histogram
  file: histogram/private_dynamic_b.cu
  edits:
  - {old: smem = bins * sizeof(int), new: smem = bins}
  verdict: fail
  lines: [32, 35]
  fault: Dynamic shared memory is sized in elements instead of bytes.
  split: dev
- id: histogram/private_dynamic_b+no-barrier-after-clear
  task: cuda/histogram
  file: histogram/private_dynamic_b.cu
  edits:
  - {old: "local[b] = 0;\n\t__syncthreads();\n", new: 'local[b] = 0;

      '}
  verdict: fail
  lines: [9, 10]
  fault: Counting may start before other warps have cleared the shared bins.
  split: dev
- {id: scan/recursive_shuffle_b, task: cuda/scan, file: scan/recursive_shuffle_b.cu, verdict: pass, split: dev}
- id: scan/recursive_shuffle_b+strict-lane-test
  task: cuda/scan
  file: scan/recursive_shuffle_b.cu
  edits:
  - {old: lane >= d, new: lane > d}
  verdict: fail
  lines: [10]
  fault: Lane d skips its addition at each step of the warp scan.
  split: dev
- id: scan/recursive_shuffle_b+own-block-offset
  task: cuda/scan
  file: scan/recursive_shuffle_b.cu
  edits:
  - {old: 'offsets[blockIdx.x - 1]', new: 'offsets[blockIdx.x]'}
  verdict: fail
  lines: [35]
  fault: Each block adds the inclusive offset that already contains its own total.
  split: dev
- id: scan/recursive_shuffle_b+totals-single-block
  task: cuda/scan
  file: scan/recursive_shuffle_b.cu
  edits:
  - {old: '  scan(totals, offsets, blocks);', new: '  scan_blocks<<<1, B>>>(totals, offsets, nullptr, blocks);'}
  verdict: fail
  lines: [49]
  fault: The block totals are scanned by one block only, so offsets past 256 blocks are undefined (n > 65792).
  split: dev
- id: scan/recursive_shuffle_b+no-barrier
  task: cuda/scan
  file: scan/recursive_shuffle_b.cu
  edits:
  - {old: '  __syncthreads();

      ', new: ''}
  verdict: fail
  lines: [22, 23, 25]
  fault: Warp totals are read with no barrier after they are written.
  split: dev
- id: scan/recursive_shuffle_b+unguarded-load
  task: cuda/scan
  file: scan/recursive_shuffle_b.cu
  edits:
  - {old: 'i < n ? src[i] : 0.f', new: 'src[i]'}
  verdict: fail
  lines: [20]
  fault: The last block reads past the end of its input.
  split: dev
- {id: bias-relu/vec_or_scalar_b, task: cuda/bias-relu, file: bias-relu/vec_or_scalar_b.cu, verdict: pass, split: dev}
- id: bias-relu/vec_or_scalar_b+vector-test-on-total
  task: cuda/bias-relu
  file: bias-relu/vec_or_scalar_b.cu
  edits:
  - {old: cols % 4 == 0, new: total % 4 == 0}
  verdict: fail
  lines: [27]
  fault: The vector path is chosen when the total, not the row length, is a multiple of 4, so the bias is misindexed.
  split: dev
- id: bias-relu/vec_or_scalar_b+bias-after-relu
  task: cuda/bias-relu
  file: bias-relu/vec_or_scalar_b.cu
  edits:
  - {old: 'fmaxf(v + b, 0.0f)', new: 'fmaxf(v, 0.0f) + b'}
  verdict: fail
  lines: [3]
  fault: The bias is added after the ReLU.
  split: dev
- id: bias-relu/vec_or_scalar_b+bias-by-row
  task: cuda/bias-relu
  file: bias-relu/vec_or_scalar_b.cu
  edits:
  - {old: 'bias[idx % cols]', new: 'bias[idx / cols]'}
  verdict: fail
  lines: [7]
  fault: The scalar path indexes the bias by row.
  split: dev
- id: bias-relu/vec_or_scalar_b+cols-not-in-vectors
  task: cuda/bias-relu
  file: bias-relu/vec_or_scalar_b.cu
  edits:
  - {old: 'total / 4, cols / 4', new: 'total / 4, cols'}
  verdict: fail
  lines: [29]
  fault: The vector kernel gets the row length in floats and reads past the bias.
  split: dev
- id: bias-relu/vec_or_scalar_b+vector-guard-off-by-one
  task: cuda/bias-relu
  file: bias-relu/vec_or_scalar_b.cu
  edits:
  - {old: idx >= total4, new: idx > total4}
  verdict: fail
  lines: [12]
  fault: The vector guard admits index total4, one float4 past the end.
  split: dev
- {id: softmax/block_three_pass_b, task: cuda/softmax, file: softmax/block_three_pass_b.cu, verdict: pass, split: dev}
- id: softmax/block_three_pass_b+no-max-subtraction
  task: cuda/softmax
  file: softmax/block_three_pass_b.cu
  edits:
  - {old: 'denom += expf(x[j] - top)', new: 'denom += expf(x[j])'}
  - {old: 'expf(x[j] - top) * inv', new: 'expf(x[j]) * inv'}
  verdict: fail
  lines: [34, 38]
  fault: The maximum is not subtracted, so large inputs overflow.
  split: dev
- id: softmax/block_three_pass_b+scratch-reuse-race
  task: cuda/softmax
  file: softmax/block_three_pass_b.cu
  edits:
  - {old: "scratch[0];\n    __syncthreads();\n", new: 'scratch[0];

      '}
  verdict: fail
  lines: [13, 19, 20]
  fault: The second reduction overwrites scratch[0] while other warps may still be reading the maximum.
  split: dev
- id: softmax/block_three_pass_b+max-starts-at-zero
  task: cuda/softmax
  file: softmax/block_three_pass_b.cu
  edits:
  - {old: top = -INFINITY, new: top = 0.0f}
  verdict: fail
  lines: [29]
  fault: The maximum starts at 0, so rows of large negative values underflow to 0/0.
  split: dev
- id: softmax/block_three_pass_b+max-not-reduced
  task: cuda/softmax
  file: softmax/block_three_pass_b.cu
  edits:
  - {old: '    top = block_all_reduce(top, scratch, MaxOp());

      ', new: ''}
  verdict: fail
  lines: [30, 31]
  fault: Each thread keeps its own maximum, so terms are shifted by different amounts.
  split: dev
- id: softmax/block_three_pass_b+barrier-in-branch
  task: cuda/softmax
  file: softmax/block_three_pass_b.cu
  edits:
  - {old: "if (tid < span) scratch[tid] = op(scratch[tid], scratch[tid + span]);\n        __syncthreads();\n", new: "if (tid < span) {\n            scratch[tid] = op(scratch[tid], scratch[tid + span]);\n            __syncthreads();\n        }\n"}
  verdict: fail
  lines: [16, 17, 18, 19]
  fault: The tree barrier sits inside the divergent branch.
  split: dev
- {id: layernorm/two_pass_shuffle_b, task: cuda/layernorm, file: layernorm/two_pass_shuffle_b.cu, verdict: pass, split: dev}
- id: layernorm/two_pass_shuffle_b+eps-outside-root
  task: cuda/layernorm
  file: layernorm/two_pass_shuffle_b.cu
  edits:
  - {old: rsqrtf(var + eps), new: 1.f / (sqrtf(var) + eps)}
  verdict: fail
  lines: [39]
  fault: eps is added to the standard deviation instead of the variance.
  split: dev
- id: layernorm/two_pass_shuffle_b+sample-variance
  task: cuda/layernorm
  file: layernorm/two_pass_shuffle_b.cu
  edits:
  - {old: s_b) / cols, new: s_b) / (cols - 1)}
  verdict: fail
  lines: [38]
  fault: The variance divides by cols - 1.
  split: dev
- id: layernorm/two_pass_shuffle_b+slots-reused
  task: cuda/layernorm
  file: layernorm/two_pass_shuffle_b.cu
  edits:
  - {old: 'BlockSum(sq, s_b)', new: 'BlockSum(sq, s_a)'}
  - {old: '  __shared__ float s_b[kWarps];

      ', new: ''}
  verdict: fail
  lines: [17, 19, 25, 26, 37]
  fault: Both reductions use the same slots with no barrier between the first read and the second write.
  split: dev
- id: layernorm/two_pass_shuffle_b+all-lanes-read-slots
  task: cuda/layernorm
  file: layernorm/two_pass_shuffle_b.cu
  edits:
  - {old: 'lane < kWarps ? slots[lane] : 0.f', new: 'slots[lane]'}
  verdict: fail
  lines: [19]
  fault: All 32 lanes read the 8-entry shared array.
  split: dev
- id: layernorm/two_pass_shuffle_b+bias-dropped
  task: cuda/layernorm
  file: layernorm/two_pass_shuffle_b.cu
  edits:
  - {old: ' * gamma[c] + beta[c]', new: ' * gamma[c]'}
  verdict: fail
  lines: [42]
  fault: The bias term is missing.
  split: dev
- {id: attention/flash_warp_query_b, task: cuda/attention, file: attention/flash_warp_query_b.cu, verdict: pass, split: dev}
- id: attention/flash_warp_query_b+acc-not-rescaled
  task: cuda/attention
  file: attention/flash_warp_query_b.cu
  edits:
  - {old: 'acc[t] * alpha + p', new: 'acc[t] + p'}
  verdict: fail
  lines: [51]
  fault: The output accumulator is not rescaled when the running maximum rises.
  split: dev
- id: attention/flash_warp_query_b+shuffle-down
  task: cuda/attention
  file: attention/flash_warp_query_b.cu
  edits:
  - {old: __shfl_xor_sync, new: __shfl_down_sync}
  verdict: fail
  lines: [42]
  fault: A down shuffle leaves the full score only in lane 0, yet every lane uses it.
  split: dev
- id: attention/flash_warp_query_b+scale-without-root
  task: cuda/attention
  file: attention/flash_warp_query_b.cu
  edits:
  - {old: 1.0f / sqrtf((float)dim), new: 1.0f / (float)dim}
  verdict: fail
  lines: [65]
  fault: Scores are divided by dim instead of its square root.
  split: dev
- id: attention/flash_warp_query_b+max-dim-64
  task: cuda/attention
  file: attention/flash_warp_query_b.cu
  edits:
  - {old: MAX_DIM = 128, new: MAX_DIM = 64}
  verdict: fail
  lines: [6]
  fault: The buffers cover only 64 dimensions although dim may be 128.
  split: dev
- id: attention/flash_warp_query_b+full-last-tile
  task: cuda/attention
  file: attention/flash_warp_query_b.cu
  edits:
  - {old: j < len; j++, new: j < KV_TILE; j++}
  verdict: fail
  lines: [36]
  fault: The key loop runs over a whole tile, so the last one includes stale or undefined keys.
  split: dev
- {id: paged-attention/chunked_scores_b, task: cuda/paged-attention, file: paged-attention/chunked_scores_b.cu, verdict: pass, split: dev}
- id: paged-attention/chunked_scores_b+v-skips-page-table
  task: cuda/paged-attention
  file: paged-attention/chunked_scores_b.cu
  edits:
  - {old: '(size_t)slot_of[j] * dim', new: (size_t)(pos + j) * dim}
  verdict: fail
  lines: [52]
  fault: V is read at the token position instead of its slot.
  split: dev
- id: paged-attention/chunked_scores_b+sum-not-rescaled
  task: cuda/paged-attention
  file: paged-attention/chunked_scores_b.cu
  edits:
  - {old: run_sum * shrink + chunk_sum, new: run_sum + chunk_sum}
  verdict: fail
  lines: [47]
  fault: The running denominator is not rescaled when a later chunk raises the maximum.
  split: dev
- id: paged-attention/chunked_scores_b+no-barrier-between-chunks
  task: cuda/paged-attention
  file: paged-attention/chunked_scores_b.cu
  edits:
  - {old: "        }\n        __syncthreads();\n    }\n", new: "        }\n    }\n"}
  verdict: fail
  lines: [35, 54, 55]
  fault: The next chunk overwrites slot_of while the other warp still reads it.
  split: dev
- id: paged-attention/chunked_scores_b+indices-from-chunk-zero
  task: cuda/paged-attention
  file: paged-attention/chunked_scores_b.cu
  edits:
  - {old: 'indices[pos + tid]', new: 'indices[begin + tid]'}
  verdict: fail
  lines: [30]
  fault: Every chunk reads the slots of the first chunk of its request.
  split: dev
- id: paged-attention/chunked_scores_b+drops-last-token
  task: cuda/paged-attention
  file: paged-attention/chunked_scores_b.cu
  edits:
  - {old: 'indptr[req + 1];', new: 'indptr[req + 1] - 1;'}
  verdict: fail
  lines: [18]
  fault: The end offset is taken as inclusive while the loops treat it as exclusive, dropping the last token.
  split: dev
- {id: overlap/event_pipeline_b, task: cuda/overlap, file: overlap/event_pipeline_b.cu, verdict: pass, split: dev}
- id: overlap/event_pipeline_b+kernel-does-not-wait
  task: cuda/overlap
  file: overlap/event_pipeline_b.cu
  edits:
  - {old: '        cudaStreamWaitEvent(work, uploaded[c], 0);

      ', new: ''}
  verdict: fail
  lines: [38, 39]
  fault: The kernel does not wait for its upload.
  split: dev
- id: overlap/event_pipeline_b+download-waits-on-upload
  task: cuda/overlap
  file: overlap/event_pipeline_b.cu
  edits:
  - {old: '(down, computed[c], 0)', new: '(down, uploaded[c], 0)'}
  verdict: fail
  lines: [43]
  fault: The download waits for the upload event rather than the kernel.
  split: dev
- id: overlap/event_pipeline_b+default-stream-launch
  task: cuda/overlap
  file: overlap/event_pipeline_b.cu
  edits:
  - {old: '256, 256, 0, work>>>', new: '256, 256>>>'}
  verdict: fail
  lines: [40]
  fault: The kernel runs in the default stream, unordered with the non-blocking copy streams.
  split: dev
- id: overlap/event_pipeline_b+floor-chunk
  task: cuda/overlap
  file: overlap/event_pipeline_b.cu
  edits:
  - {old: (total + kChunks - 1) / kChunks, new: total / kChunks}
  verdict: fail
  lines: [13]
  fault: The chunk size rounds down, so the last n % 8 elements are never processed.
  split: dev
- id: overlap/event_pipeline_b+last-chunk-unclamped
  task: cuda/overlap
  file: overlap/event_pipeline_b.cu
  edits:
  - {old: '(int)std::min(chunk, total - off)', new: (int)chunk}
  verdict: fail
  lines: [33]
  fault: The last chunk is not shortened and runs past all the buffers.
  split: dev
- {id: vector-add/quad_tail_c, task: cuda/vector-add, file: vector-add/quad_tail_c.cu, verdict: pass, split: test}
- id: vector-add/quad_tail_c+tail-base
  task: cuda/vector-add
  file: vector-add/quad_tail_c.cu
  edits:
  - {old: int j = quads * 4 + t;, new: int j = quads + t;}
  verdict: fail
  lines: [14]
  fault: The tail starts at the quad count, not at four times it, so the last n % 4 elements are not written.
  split: test
- id: vector-add/quad_tail_c+work-floor
  task: cuda/vector-add
  file: vector-add/quad_tail_c.cu
  edits:
  - {old: (n - 1) / 4 + 1, new: n / 4}
  verdict: fail
  lines: [21, 22]
  fault: The grid is sized from n / 4 rounded down, so for n below 4 no block is launched.
  split: test
- id: vector-add/quad_tail_c+wrong-component
  task: cuda/vector-add
  file: vector-add/quad_tail_c.cu
  edits:
  - {old: u.z + v.z, new: u.z + v.y}
  verdict: fail
  lines: [11]
  fault: The third component adds v.y instead of v.z.
  split: test
- {id: vector-add/ilp_with_main_c, task: cuda/vector-add, file: vector-add/ilp_with_main_c.cu, verdict: pass, split: test}
- id: vector-add/ilp_with_main_c+guard-off-by-one
  task: cuda/vector-add
  file: vector-add/ilp_with_main_c.cu
  edits:
  - {old: pos >= count, new: pos > count}
  verdict: fail
  lines: [23]
  fault: The early return admits index count, one past the end.
  split: test
- id: vector-add/ilp_with_main_c+block-offset
  task: cuda/vector-add
  file: vector-add/ilp_with_main_c.cu
  edits:
  - {old: blockIdx.x * THREADS * ITEMS, new: blockIdx.x * THREADS}
  verdict: fail
  lines: [19]
  fault: The block offset leaves out ITEMS, so blocks overlap and the end of the array is never written.
  split: test
- {id: copy/persistent_loop_c, task: cuda/copy, file: copy/persistent_loop_c.cu, verdict: pass, split: test}
- id: copy/persistent_loop_c+inclusive-bound
  task: cuda/copy
  file: copy/persistent_loop_c.cu
  edits:
  - {old: i < total, new: i <= total}
  verdict: fail
  lines: [7]
  fault: The loop admits index total, one past the end.
  split: test
- id: copy/persistent_loop_c+floor-grid
  task: cuda/copy
  file: copy/persistent_loop_c.cu
  edits:
  - {old: (n - 1) / block + 1, new: n / block}
  verdict: fail
  lines: [18, 19]
  fault: The block count rounds down, so for n below 256 nothing is launched.
  split: test
- {id: copy/bulk_then_rest_c, task: cuda/copy, file: copy/bulk_then_rest_c.cu, verdict: pass, split: test}
- id: copy/bulk_then_rest_c+unguarded-load
  task: cuda/copy
  file: copy/bulk_then_rest_c.cu
  edits:
  - {old: '(i < nv) ? s[i] : make_float4(0.f, 0.f, 0.f, 0.f)', new: 's[i]'}
  verdict: fail
  lines: [17]
  fault: The vector loads have no bound, so the last block reads past the input.
  split: test
- id: copy/bulk_then_rest_c+round-up-vectors
  task: cuda/copy
  file: copy/bulk_then_rest_c.cu
  edits:
  - {old: nv = n / 4;, new: 'nv = CEIL_DIV(n, 4);'}
  verdict: fail
  lines: [33]
  fault: The vector count rounds up, so the last float4 runs past both arrays when n is no multiple of 4.
  split: test
- id: copy/bulk_then_rest_c+tail-source
  task: cuda/copy
  file: copy/bulk_then_rest_c.cu
  edits:
  - {old: '(in + done, out', new: '(in, out'}
  verdict: fail
  lines: [38]
  fault: The tail copies from the start of the input instead of from its end.
  split: test
- {id: aos-to-soa/staged_smem_c, task: cuda/aos-to-soa, file: aos-to-soa/staged_smem_c.cu, verdict: pass, split: test}
- id: aos-to-soa/staged_smem_c+no-barrier
  task: cuda/aos-to-soa
  file: aos-to-soa/staged_smem_c.cu
  edits:
  - {old: '    __syncthreads();

      ', new: ''}
  verdict: fail
  lines: [16, 17, 19]
  fault: No barrier separates filling the staging buffer from reading it.
  split: test
- id: aos-to-soa/staged_smem_c+source-offset
  task: cuda/aos-to-soa
  file: aos-to-soa/staged_smem_c.cu
  edits:
  - {old: (size_t)p0 * 4, new: (size_t)p0}
  verdict: fail
  lines: [13]
  fault: The block offset into the input counts points, not floats.
  split: test
- id: aos-to-soa/staged_smem_c+full-tile-load
  task: cuda/aos-to-soa
  file: aos-to-soa/staged_smem_c.cu
  edits:
  - {old: i < here * 4, new: i < PTS * 4}
  verdict: fail
  lines: [15]
  fault: The last block loads a whole tile and reads past the input.
  split: test
- {id: aos-to-soa/four_points_c, task: cuda/aos-to-soa, file: aos-to-soa/four_points_c.cu, verdict: pass, split: test}
- id: aos-to-soa/four_points_c+vector-guard
  task: cuda/aos-to-soa
  file: aos-to-soa/four_points_c.cu
  edits:
  - {old: i + 4 <= n, new: i + 3 <= n}
  verdict: fail
  lines: [14]
  fault: The vector path is taken when only three points remain, so it overruns when n % 4 is 3.
  split: test
- id: aos-to-soa/four_points_c+tail-field
  task: cuda/aos-to-soa
  file: aos-to-soa/four_points_c.cu
  edits:
  - {old: 'o.w[i] = t.w;', new: 'o.w[i] = t.z;'}
  verdict: fail
  lines: [26]
  fault: The scalar tail writes the z field into w.
  split: test
- {id: transpose/padded_tile_c, task: cuda/transpose, file: transpose/padded_tile_c.cu, verdict: pass, split: test}
- id: transpose/padded_tile_c+output-stride
  task: cuda/transpose
  file: transpose/padded_tile_c.cu
  edits:
  - {old: (c0 + j) * rows, new: (c0 + j) * cols}
  verdict: fail
  lines: [24]
  fault: The output is indexed with the row length of the input.
  split: test
- id: transpose/padded_tile_c+warp-barrier
  task: cuda/transpose
  file: transpose/padded_tile_c.cu
  edits:
  - {old: __syncthreads();, new: __syncwarp();}
  verdict: fail
  lines: [20]
  fault: A warp barrier stands where the tile is exchanged between warps.
  split: test
- id: transpose/padded_tile_c+store-guard
  task: cuda/transpose
  file: transpose/padded_tile_c.cu
  edits:
  - {old: c0 + j < cols && r0 + tx < rows, new: r0 + j < rows && c0 + tx < cols}
  verdict: fail
  lines: [23]
  fault: The store reuses the guard of the load, which is wrong in partial tiles.
  split: test
- {id: transpose/gather_flat_c, task: cuda/transpose, file: transpose/gather_flat_c.cu, verdict: pass, split: test}
- id: transpose/gather_flat_c+swapped-sizes
  task: cuda/transpose
  file: transpose/gather_flat_c.cu
  edits:
  - {old: '>>>(in, out, rows, cols)', new: '>>>(in, out, cols, rows)'}
  verdict: fail
  lines: [21]
  fault: Rows and columns are passed in the wrong order, which is wrong for matrices that are not square.
  split: test
- id: transpose/gather_flat_c+block-size-mismatch
  task: cuda/transpose
  file: transpose/gather_flat_c.cu
  edits:
  - {old: '<<<nb, 512>>>', new: '<<<nb, 256>>>'}
  verdict: fail
  lines: [20, 21]
  fault: The grid is sized for 512 threads a block but 256 are launched.
  split: test
- {id: matmul/textbook_tiles_c, task: cuda/matmul, file: matmul/textbook_tiles_c.cu, verdict: pass, split: test}
- id: matmul/textbook_tiles_c+no-second-barrier
  task: cuda/matmul
  file: matmul/textbook_tiles_c.cu
  edits:
  - {old: "Bs[i][tx];\n        __syncthreads();\n", new: 'Bs[i][tx];

      '}
  verdict: fail
  lines: [25, 26]
  fault: The next phase overwrites the tiles while other warps still read them.
  split: test
- id: matmul/textbook_tiles_c+floor-phases
  task: cuda/matmul
  file: matmul/textbook_tiles_c.cu
  edits:
  - {old: (K + TS - 1) / TS, new: K / TS}
  verdict: fail
  lines: [16]
  fault: The phase count rounds down and drops the last partial tile of K.
  split: test
- id: matmul/textbook_tiles_c+a-k-unguarded
  task: cuda/matmul
  file: matmul/textbook_tiles_c.cu
  edits:
  - {old: (row < M && ak < K), new: (row < M)}
  verdict: fail
  lines: [20]
  fault: The load of A has no bound on k, so the last row reads past the array.
  split: test
- {id: matmul/reg_pingpong_c, task: cuda/matmul, file: matmul/reg_pingpong_c.cu, verdict: pass, split: test}
- id: matmul/reg_pingpong_c+no-prologue-barrier
  task: cuda/matmul
  file: matmul/reg_pingpong_c.cu
  edits:
  - {old: "n0, 0);\n  __syncthreads();\n", new: 'n0, 0);

      '}
  verdict: fail
  lines: [34, 35]
  fault: The first tiles are read with no barrier after their load.
  split: test
- id: matmul/reg_pingpong_c+b-leading-dim
  task: cuda/matmul
  file: matmul/reg_pingpong_c.cu
  edits:
  - {old: (k0 + kk) * n + n0, new: (k0 + kk) * k + n0}
  verdict: fail
  lines: [16]
  fault: B is indexed with row length k instead of n.
  split: test
- id: matmul/reg_pingpong_c+accumulate-into-output
  task: cuda/matmul
  file: matmul/reg_pingpong_c.cu
  edits:
  - {old: 'gc] = acc[i][j]', new: 'gc] += acc[i][j]'}
  verdict: fail
  lines: [59]
  fault: The result is added to the garbage that the output holds.
  split: test
- {id: gemm-fp16/wmma_staged_c, task: cuda/gemm-fp16, file: gemm-fp16/wmma_staged_c.cu, verdict: pass, split: test}
- id: gemm-fp16/wmma_staged_c+b-layout
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_c.cu
  edits:
  - {old: 'matrix_b, 16, 16, 16, half, wmma::row_major', new: 'matrix_b, 16, 16, 16, half, wmma::col_major'}
  verdict: fail
  lines: [23, 36]
  fault: The B fragment is declared column-major though its tile is row-major.
  split: test
- id: gemm-fp16/wmma_staged_c+no-epilogue-barrier
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_c.cu
  edits:
  - {old: "mem_row_major);\n    __syncthreads();\n", new: 'mem_row_major);

      '}
  verdict: fail
  lines: [42, 43, 46]
  fault: The result tile is read by other warps with no barrier after it is stored.
  split: test
- id: gemm-fp16/wmma_staged_c+unpadded-ld
  task: cuda/gemm-fp16
  file: gemm-fp16/wmma_staged_c.cu
  edits:
  - {old: 'wr * LDH + ks, LDH)', new: 'wr * LDH + ks, T)'}
  verdict: fail
  lines: [35]
  fault: The A fragment is loaded with the unpadded leading dimension.
  split: test
- {id: gemm-fp16/one_per_thread_c, task: cuda/gemm-fp16, file: gemm-fp16/one_per_thread_c.cu, verdict: pass, split: test}
- id: gemm-fp16/one_per_thread_c+half-sum
  task: cuda/gemm-fp16
  file: gemm-fp16/one_per_thread_c.cu
  edits:
  - {old: float s = 0.f;, new: half s = __float2half(0.f);}
  - {old: 's += __half2float(arow[p]) * __half2float(bcol[(size_t)p * ldb]);', new: 's = __hfma(arow[p], bcol[(size_t)p * ldb], s);'}
  - {old: return s;, new: return __half2float(s);}
  verdict: fail
  lines: [6, 8, 10]
  fault: The dot product is accumulated in float16.
  split: test
- id: gemm-fp16/one_per_thread_c+row-from-m
  task: cuda/gemm-fp16
  file: gemm-fp16/one_per_thread_c.cu
  edits:
  - {old: idx / n, new: idx / m}
  verdict: fail
  lines: [16]
  fault: The row index divides by m instead of n.
  split: test
- {id: reduce-sum/shfl_atomic_c, task: cuda/reduce-sum, file: reduce-sum/shfl_atomic_c.cu, verdict: pass, split: test}
- id: reduce-sum/shfl_atomic_c+no-zeroing
  task: cuda/reduce-sum
  file: reduce-sum/shfl_atomic_c.cu
  edits:
  - {old: '    cudaMemsetAsync(out, 0, sizeof(float));

      ', new: ''}
  verdict: fail
  lines: [28, 34, 35]
  fault: The output is not zeroed before the atomic adds.
  split: test
- id: reduce-sum/shfl_atomic_c+plain-add
  task: cuda/reduce-sum
  file: reduce-sum/shfl_atomic_c.cu
  edits:
  - {old: 'atomicAdd(out, acc)', new: '*out += acc'}
  verdict: fail
  lines: [28]
  fault: Blocks add to the output without an atomic.
  split: test
- id: reduce-sum/shfl_atomic_c+unwritten-partials
  task: cuda/reduce-sum
  file: reduce-sum/shfl_atomic_c.cu
  edits:
  - {old: '(lane < BLOCK / 32) ? partial[lane] : 0.f', new: 'partial[lane]'}
  verdict: fail
  lines: [26]
  fault: The first warp reads all 32 partial slots, of which only 8 were written.
  split: test
- {id: reduce-sum/tree_passes_c, task: cuda/reduce-sum, file: reduce-sum/tree_passes_c.cu, verdict: pass, split: test}
- id: reduce-sum/tree_passes_c+smem-in-elements
  task: cuda/reduce-sum
  file: reduce-sum/tree_passes_c.cu
  edits:
  - {old: smem = threads * sizeof(float);, new: smem = threads;}
  verdict: fail
  lines: [30, 40]
  fault: The dynamic shared memory size is given in elements, not bytes.
  split: test
- id: reduce-sum/tree_passes_c+second-load-guard
  task: cuda/reduce-sum
  file: reduce-sum/tree_passes_c.cu
  edits:
  - {old: if (i + blockDim.x < len) v +=, new: if (i < len) v +=}
  verdict: fail
  lines: [13]
  fault: The second load is guarded by the index of the first and reads past the end.
  split: test
- id: reduce-sum/tree_passes_c+no-loop-barrier
  task: cuda/reduce-sum
  file: reduce-sum/tree_passes_c.cu
  edits:
  - {old: "sdata[tid + s];\n        __syncthreads();\n", new: 'sdata[tid + s];

      '}
  verdict: fail
  lines: [19, 20]
  fault: The tree has no barrier between its steps.
  split: test
- {id: row-max/warp_butterfly_c, task: cuda/row-max, file: row-max/warp_butterfly_c.cu, verdict: pass, split: test}
- id: row-max/warp_butterfly_c+flt-min
  task: cuda/row-max
  file: row-max/warp_butterfly_c.cu
  edits:
  - {old: -INFINITY, new: FLT_MIN}
  verdict: fail
  lines: [14]
  fault: The maximum starts at FLT_MIN, which is positive, so all-negative rows are wrong.
  split: test
- id: row-max/warp_butterfly_c+short-butterfly
  task: cuda/row-max
  file: row-max/warp_butterfly_c.cu
  edits:
  - {old: d >= 1, new: d > 1}
  verdict: fail
  lines: [19]
  fault: The butterfly stops before distance 1, so odd lanes never reach lane 0.
  split: test
- id: row-max/warp_butterfly_c+short-mask
  task: cuda/row-max
  file: row-max/warp_butterfly_c.cu
  edits:
  - {old: '0xffffffff', new: '0xffff'}
  verdict: fail
  lines: [19]
  fault: The shuffle mask names 16 lanes though all 32 call it.
  split: test
- {id: row-max/block_two_level_c, task: cuda/row-max, file: row-max/block_two_level_c.cu, verdict: pass, split: test}
- id: row-max/block_two_level_c+zero-padding
  task: cuda/row-max
  file: row-max/block_two_level_c.cu
  edits:
  - {old: 'warp_best[lane] : -FLT_MAX', new: 'warp_best[lane] : 0.0f'}
  verdict: fail
  lines: [33]
  fault: Idle lanes of the second stage contribute 0, so all-negative rows give 0.
  split: test
- id: row-max/block_two_level_c+no-reuse-barrier
  task: cuda/row-max
  file: row-max/block_two_level_c.cu
  edits:
  - {old: "        }\n        __syncthreads();\n", new: '        }

      '}
  verdict: fail
  lines: [30, 36, 37]
  fault: With more rows than blocks, the next row overwrites warp_best while warp 0 still reads it.
  split: test
- {id: histogram/private_bins_c, task: cuda/histogram, file: histogram/private_bins_c.cu, verdict: pass, split: test}
- id: histogram/private_bins_c+partial-clear
  task: cuda/histogram
  file: histogram/private_bins_c.cu
  edits:
  - {old: "    for (int b = threadIdx.x; b < bins; b += blockDim.x)\n        local[b] = 0;", new: "    if (threadIdx.x < bins)\n        local[threadIdx.x] = 0;"}
  verdict: fail
  lines: [7, 8]
  fault: Only the first 256 shared bins are cleared.
  split: test
- id: histogram/private_bins_c+no-merge-barrier
  task: cuda/histogram
  file: histogram/private_bins_c.cu
  edits:
  - {old: ", 1);\n    __syncthreads();\n", new: ', 1);

      '}
  verdict: fail
  lines: [13, 14, 17]
  fault: The merge reads the shared bins while other warps still count.
  split: test
- id: histogram/private_bins_c+memset-bytes
  task: cuda/histogram
  file: histogram/private_bins_c.cu
  edits:
  - {old: '0, bins * sizeof(int))', new: '0, bins)'}
  verdict: fail
  lines: [28]
  fault: The memset clears bins bytes, not bins integers.
  split: test
- {id: histogram/run_length_c, task: cuda/histogram, file: histogram/run_length_c.cu, verdict: pass, split: test}
- id: histogram/run_length_c+plain-flush
  task: cuda/histogram
  file: histogram/run_length_c.cu
  edits:
  - {old: 'atomicAdd(&counts[current], run);', new: 'counts[current] += run;'}
  verdict: fail
  lines: [29]
  fault: The last run is added without an atomic.
  split: test
- id: histogram/run_length_c+one-clear-block
  task: cuda/histogram
  file: histogram/run_length_c.cu
  edits:
  - {old: '<<<(bins + 127) / 128, 128>>>', new: '<<<1, 128>>>'}
  verdict: fail
  lines: [33]
  fault: One block of 128 threads clears the counts, so bins from 128 up keep their garbage.
  split: test
- {id: scan/blelloch_recursive_c, task: cuda/scan, file: scan/blelloch_recursive_c.cu, verdict: pass, split: test}
- id: scan/blelloch_recursive_c+own-offset
  task: cuda/scan
  file: scan/blelloch_recursive_c.cu
  edits:
  - {old: 'scanned[blockIdx.x - 1]', new: 'scanned[blockIdx.x]'}
  verdict: fail
  lines: [48]
  fault: Each tile adds the inclusive total that contains itself.
  split: test
- id: scan/blelloch_recursive_c+no-final-barrier
  task: cuda/scan
  file: scan/blelloch_recursive_c.cu
  edits:
  - {old: "    __syncthreads();\n\n    if (g0 < n)", new: "\n    if (g0 < n)"}
  verdict: fail
  lines: [39, 40, 41, 42]
  fault: The results are read with no barrier after the last down-sweep step.
  split: test
- id: scan/blelloch_recursive_c+half-offset-block
  task: cuda/scan
  file: scan/blelloch_recursive_c.cu
  edits:
  - {old: '<<<tiles, ELEMS>>>', new: '<<<tiles, THREADS>>>'}
  verdict: fail
  lines: [58]
  fault: The offset kernel is launched with half a tile of threads, so the second half of each tile gets no offset.
  split: test
- {id: scan/segments_shfl_c, task: cuda/scan, file: scan/segments_shfl_c.cu, verdict: pass, split: test}
- id: scan/segments_shfl_c+lane-guard
  task: cuda/scan
  file: scan/segments_shfl_c.cu
  edits:
  - {old: lane >= d, new: lane > d}
  verdict: fail
  lines: [12]
  fault: Lane d skips the value of lane 0 at each step of the warp scan.
  split: test
- id: scan/segments_shfl_c+carry-overwritten
  task: cuda/scan
  file: scan/segments_shfl_c.cu
  edits:
  - {old: carry += chunk, new: carry = chunk}
  verdict: fail
  lines: [51]
  fault: The carry is replaced by the last chunk total instead of growing by it.
  split: test
- id: scan/segments_shfl_c+no-reuse-barrier
  task: cuda/scan
  file: scan/segments_shfl_c.cu
  edits:
  - {old: "    __syncthreads();\n    return x + before;", new: '    return x + before;'}
  verdict: fail
  lines: [22, 28, 29, 30]
  fault: The next call overwrites wsum while slower warps still read it.
  split: test
- {id: bias-relu/flat_modulo_c, task: cuda/bias-relu, file: bias-relu/flat_modulo_c.cu, verdict: pass, split: test}
- id: bias-relu/flat_modulo_c+bias-by-row
  task: cuda/bias-relu
  file: bias-relu/flat_modulo_c.cu
  edits:
  - {old: idx % cols, new: idx / cols}
  verdict: fail
  lines: [7]
  fault: The bias is indexed by row instead of by column.
  split: test
- id: bias-relu/flat_modulo_c+floor-grid
  task: cuda/bias-relu
  file: bias-relu/flat_modulo_c.cu
  edits:
  - {old: (total_elems + threadsPerBlock - 1) / threadsPerBlock, new: total_elems / threadsPerBlock}
  verdict: fail
  lines: [15]
  fault: The grid rounds down and leaves the last partial block unwritten.
  split: test
- {id: bias-relu/typed_dispatch_c, task: cuda/bias-relu, file: bias-relu/typed_dispatch_c.cu, verdict: pass, split: test}
- id: bias-relu/typed_dispatch_c+dispatch-on-total
  task: cuda/bias-relu
  file: bias-relu/typed_dispatch_c.cu
  edits:
  - {old: if (cols % 4 == 0), new: if ((rows * cols) % 4 == 0)}
  verdict: fail
  lines: [31, 32]
  fault: The vector path is chosen by the total size, so it is taken for rows whose length is no multiple of 4.
  split: test
- id: bias-relu/typed_dispatch_c+relu-before-bias
  task: cuda/bias-relu
  file: bias-relu/typed_dispatch_c.cu
  edits:
  - {old: 'fmaxf(v + b, 0.f)', new: 'fmaxf(v, 0.f) + b'}
  verdict: fail
  lines: [4]
  fault: The ReLU is applied before the bias is added.
  split: test
- {id: softmax/three_sweeps_c, task: cuda/softmax, file: softmax/three_sweeps_c.cu, verdict: pass, split: test}
- id: softmax/three_sweeps_c+no-max-subtraction
  task: cuda/softmax
  file: softmax/three_sweeps_c.cu
  edits:
  - {old: 'expf(x[j] - rowMax)', new: 'expf(x[j])'}
  verdict: fail
  lines: [27]
  fault: The maximum is not subtracted, so large inputs overflow.
  split: test
- id: softmax/three_sweeps_c+no-reuse-barrier
  task: cuda/softmax
  file: softmax/three_sweeps_c.cu
  edits:
  - {old: "rowMax = red[0];\n    __syncthreads();\n", new: 'rowMax = red[0];

      '}
  verdict: fail
  lines: [22, 23, 30]
  fault: Thread 0 may overwrite red[0] with its sum before other warps have read the maximum.
  split: test
- id: softmax/three_sweeps_c+local-max
  task: cuda/softmax
  file: softmax/three_sweeps_c.cu
  edits:
  - {old: 'expf(x[j] - rowMax)', new: 'expf(x[j] - m)'}
  verdict: fail
  lines: [27]
  fault: Each thread subtracts its own maximum instead of that of the row.
  split: test
- {id: softmax/online_pairs_c, task: cuda/softmax, file: softmax/online_pairs_c.cu, verdict: pass, split: test}
- id: softmax/online_pairs_c+no-rescale
  task: cuda/softmax
  file: softmax/online_pairs_c.cu
  edits:
  - {old: a.d * expf(a.m - r.m) +, new: a.d +}
  verdict: fail
  lines: [13]
  fault: The running sum is not rescaled when the maximum grows.
  split: test
- id: softmax/online_pairs_c+shuffle-down
  task: cuda/softmax
  file: softmax/online_pairs_c.cu
  edits:
  - {old: '__shfl_xor_sync(0xffffffff, st.m', new: '__shfl_down_sync(0xffffffff, st.m'}
  - {old: '__shfl_xor_sync(0xffffffff, st.d', new: '__shfl_down_sync(0xffffffff, st.d'}
  verdict: fail
  lines: [28, 29]
  fault: The reduction shuffles down, so only lane 0 holds the row totals that all lanes use.
  split: test
- {id: layernorm/two_pass_block_c, task: cuda/layernorm, file: layernorm/two_pass_block_c.cu, verdict: pass, split: test}
- id: layernorm/two_pass_block_c+eps-outside
  task: cuda/layernorm
  file: layernorm/two_pass_block_c.cu
  edits:
  - {old: rsqrtf(var + eps), new: 1.0f / (sqrtf(var) + eps)}
  verdict: fail
  lines: [34]
  fault: eps is added to the standard deviation instead of the variance.
  split: test
- id: layernorm/two_pass_block_c+sample-variance
  task: cuda/layernorm
  file: layernorm/two_pass_block_c.cu
  edits:
  - {old: var_slots) / cols, new: var_slots) / (cols - 1)}
  verdict: fail
  lines: [33]
  fault: The variance divides by cols - 1.
  split: test
- id: layernorm/two_pass_block_c+shared-slots
  task: cuda/layernorm
  file: layernorm/two_pass_block_c.cu
  edits:
  - {old: '    __shared__ float var_slots[NUM_WARPS];

      ', new: ''}
  - {old: '(sq, var_slots)', new: '(sq, mean_slots)'}
  verdict: fail
  lines: [9, 12, 18, 19, 32]
  fault: Both reductions use the same slots with no barrier between the reads of the first and the writes of the second.
  split: test
- {id: layernorm/stats_then_apply_c, task: cuda/layernorm, file: layernorm/stats_then_apply_c.cu, verdict: pass, split: test}
- id: layernorm/stats_then_apply_c+no-cross-term
  task: cuda/layernorm
  file: layernorm/stats_then_apply_c.cu
  edits:
  - {old: m2 += m2B + gap * gap * (cnt * cntB / both);, new: m2 += m2B;}
  verdict: fail
  lines: [30]
  fault: The Welford merge leaves out the term for the gap between the two means.
  split: test
- id: layernorm/stats_then_apply_c+small-scratch
  task: cuda/layernorm
  file: layernorm/stats_then_apply_c.cu
  edits:
  - {old: rows * sizeof(float2), new: rows * sizeof(float)}
  verdict: fail
  lines: [54]
  fault: The statistics buffer holds one float a row, not a float2.
  split: test
- {id: attention/score_matrix_c, task: cuda/attention, file: attention/score_matrix_c.cu, verdict: pass, split: test}
- id: attention/score_matrix_c+scale-by-seq
  task: cuda/attention
  file: attention/score_matrix_c.cu
  edits:
  - {old: sqrtf((float)dim), new: sqrtf((float)seq)}
  verdict: fail
  lines: [40]
  fault: The scores are scaled by the root of seq instead of dim.
  split: test
- id: attention/score_matrix_c+k-as-transposed
  task: cuda/attention
  file: attention/score_matrix_c.cu
  edits:
  - {old: 'K[(size_t)j * dim + d]', new: 'K[(size_t)d * seq + j]'}
  verdict: fail
  lines: [12]
  fault: K is indexed as if it were stored transposed.
  split: test
- {id: attention/flash_warps_c, task: cuda/attention, file: attention/flash_warps_c.cu, verdict: pass, split: test}
- id: attention/flash_warps_c+no-output-rescale
  task: cuda/attention
  file: attention/flash_warps_c.cu
  edits:
  - {old: '    for (int i = 0; i < MAX_D / 32; ++i) o[i] *= alpha;

      ', new: ''}
  verdict: fail
  lines: [53, 54, 58]
  fault: The output accumulator is not rescaled when the maximum grows.
  split: test
- id: attention/flash_warps_c+zero-score-padding
  task: cuda/attention
  file: attention/flash_warps_c.cu
  edits:
  - {old: float score = -INFINITY;, new: float score = 0.f;}
  verdict: fail
  lines: [42]
  fault: Keys past the end get score 0 instead of minus infinity and enter the denominator.
  split: test
- id: attention/flash_warps_c+no-tile-barrier
  task: cuda/attention
  file: attention/flash_warps_c.cu
  edits:
  - {old: "    __syncthreads();\n  }\n", new: '  }

      '}
  verdict: fail
  lines: [60, 61]
  fault: The next tile overwrites Ks and Vs while other warps still read them.
  split: test
- {id: paged-attention/warp_stream_c, task: cuda/paged-attention, file: paged-attention/warp_stream_c.cu, verdict: pass, split: test}
- id: paged-attention/warp_stream_c+v-by-position
  task: cuda/paged-attention
  file: paged-attention/warp_stream_c.cu
  edits:
  - {old: 'vbuf[slot * dim + d]', new: 'vbuf[(size_t)t * dim + d]'}
  verdict: fail
  lines: [30]
  fault: V is read at the position in the index list instead of at the slot.
  split: test
- id: paged-attention/warp_stream_c+shuffle-width
  task: cuda/paged-attention
  file: paged-attention/warp_stream_c.cu
  edits:
  - {old: int x = 16;, new: int x = 8;}
  verdict: fail
  lines: [22]
  fault: The dot product is reduced over half a warp only.
  split: test
- id: paged-attention/warp_stream_c+no-scale
  task: cuda/paged-attention
  file: paged-attention/warp_stream_c.cu
  edits:
  - {old: '        s *= sm_scale;

      ', new: ''}
  - {old: '    const float sm_scale = 1.0f / sqrtf((float)dim);

      ', new: ''}
  verdict: fail
  lines: [11, 12, 21, 22]
  fault: The scores are not scaled by the inverse root of dim.
  split: test
- {id: paged-attention/chunked_block_c, task: cuda/paged-attention, file: paged-attention/chunked_block_c.cu, verdict: pass, split: test}
- id: paged-attention/chunked_block_c+no-row-start
  task: cuda/paged-attention
  file: paged-attention/chunked_block_c.cu
  edits:
  - {old: 'indices[start + base + tid]', new: 'indices[base + tid]'}
  verdict: fail
  lines: [35]
  fault: The index list is read without the start of the request, so every request uses the first slots.
  split: test
- id: paged-attention/chunked_block_c+small-smem
  task: cuda/paged-attention
  file: paged-attention/chunked_block_c.cu
  edits:
  - {old: 2 * dim * sizeof(float), new: dim * sizeof(float)}
  verdict: fail
  lines: [15, 68]
  fault: The dynamic shared memory has room for the query but not the accumulator.
  split: test
- {id: overlap/stream_per_slice_c, task: cuda/overlap, file: overlap/stream_per_slice_c.cu, verdict: pass, split: test}
- id: overlap/stream_per_slice_c+default-stream-kernel
  task: cuda/overlap
  file: overlap/stream_per_slice_c.cu
  edits:
  - {old: '256, 0, st[s]>>>', new: 256>>>}
  verdict: fail
  lines: [25]
  fault: The kernel runs on the default stream, unordered with the copies on the non-blocking streams.
  split: test
- id: overlap/stream_per_slice_c+floor-slice
  task: cuda/overlap
  file: overlap/stream_per_slice_c.cu
  edits:
  - {old: (n - 1) / NSTREAMS + 1, new: n / NSTREAMS}
  verdict: fail
  lines: [18]
  fault: The slice size rounds down, so the last n % 4 elements are never processed.
  split: test
- id: overlap/stream_per_slice_c+full-last-copy
  task: cuda/overlap
  file: overlap/stream_per_slice_c.cu
  edits:
  - {old: (size_t)len * sizeof, new: (size_t)slice * sizeof}
  verdict: fail
  lines: [23]
  fault: The last slice copies a whole slice of bytes and runs past the arrays.
  split: test
- {id: overlap/event_pipeline_c, task: cuda/overlap, file: overlap/event_pipeline_c.cu, verdict: pass, split: test}
- id: overlap/event_pipeline_c+no-drain-wait
  task: cuda/overlap
  file: overlap/event_pipeline_c.cu
  edits:
  - {old: '    if (step >= 2) CU(cudaStreamWaitEvent(work, drained[b], 0));

      ', new: ''}
  verdict: fail
  lines: [44, 45]
  fault: The kernel may overwrite an output slot that the download of two steps before still reads.
  split: test
- id: overlap/event_pipeline_c+wrong-event
  task: cuda/overlap
  file: overlap/event_pipeline_c.cu
  edits:
  - {old: '(down, computed[b], 0)', new: '(down, loaded[b], 0)'}
  verdict: fail
  lines: [49]
  fault: The download waits for the upload instead of the kernel.
  split: test

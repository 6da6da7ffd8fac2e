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

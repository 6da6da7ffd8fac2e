title: {en: Sum reduction, zh: 求和归约}
language: cuda
level: 2
minutes: 20
skills: [reduction, synchronisation, atomics, shared-memory]
prompt:
  en: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    Write the sum of the `n` floats of `in` to `out[0]`. Finish the sum on the GPU, not on the host.

    - `n` is at least 1, may run to many millions, and need not be a power of two, nor a multiple of 4 or of your block size.
    - The arrays are on the device and start 256-byte aligned. `out` arrives holding garbage, and `in` must not change.
    - Values have either sign, from very small to about 1e30. Add in float32 or better, in any order.
  zh: |-
    ```cuda
    extern "C" void solve(const float* in, float* out, int n)
    ```

    把 `in` 中 `n` 个 float 的和写到 `out[0]`。求和必须在 GPU 上完成，不能交给 host 收尾。

    - `n` 至少为 1，可能达到数千万，不一定是 2 的幂，也不一定是 4 或 block 大小的倍数。
    - 数组都在 device 上，起始地址按 256 字节对齐。`out` 的初始内容是垃圾值，`in` 不能被修改。
    - 数值有正有负，可以很小，也可以大到 1e30 左右。用 float32 或更高的精度累加，顺序不限。
hints:
  - en: How can the threads of one block combine their values in a few steps, with no atomics?
    zh: 不用原子操作，一个 block 里的线程怎样用很少的几步把各自的值合起来？
  - en: An ordinary launch has no barrier between blocks. How do their sums become one, and what must `out` hold before that?
    zh: 普通的 kernel 启动里，block 之间没有 barrier。它们的部分和怎么合成一个？在这之前 `out` 里应该是什么？
  - en: Zero `out`; let each thread add several elements; reduce each warp with `__shfl_down_sync` and the warps through shared memory; then one `atomicAdd` a block.
    zh: 先把 `out` 清零；每个线程累加若干元素；warp 内用 `__shfl_down_sync` 归约，warp 之间通过 shared memory 归约；最后每个 block 做一次 `atomicAdd`。
solutions:
  - name: atomic
    h100_us: 117898
    slow: true
    title: {en: One atomic an element, zh: 每个元素一次原子操作}
    explanation:
      en: 'Right, and as slow as can be: atomics on one address take effect one after another, so the whole GPU queues for a single word. All the later versions issue far fewer than this.'
      zh: 结果正确，但慢到极点：对同一地址的原子操作只能一个接一个地生效，整块 GPU 都在为一个字排队。后面各版本的原子操作都比它少得多。
    lines:
      - code: cudaMemsetAsync
        says:
          en: The kernel adds to `out`, so it must start at zero. A thread of the same kernel cannot safely zero it, since blocks run in any order.
          zh: kernel 是往 `out` 上累加，所以它必须从 0 开始。不能让同一个 kernel 里的某个线程去清零，因为 block 的执行顺序不确定。
  - name: interleaved
    h100_us: 330
    title: {en: 'A tree in shared memory, interleaved', zh: shared memory 里的树形归约，交错寻址}
    explanation:
      en: A block adds pairs, then pairs of pairs, and issues one atomic for 512 elements. But the working threads are spread over all the warps, so each warp runs most steps for the sake of a few lanes.
      zh: block 先两两相加，再把结果两两相加，512 个元素只需一次原子操作。但干活的线程分散在所有 warp 里，每个 warp 都要为少数几个 lane 执行大部分步骤。
    lines:
      - code: 'partial[tid] = '
        says:
          en: Threads past the end contribute 0, and stay to take part in the barriers.
          zh: 超出末尾的线程贡献 0，并且留下来参加 barrier。
      - code: tid % (2
        says:
          en: 'Every second lane works, then every fourth: the warps diverge.'
          zh: 先是每两个 lane 里一个干活，然后每四个里一个：warp 发生分支发散。
  - name: tree
    h100_us: 324
    title: {en: A tree with sequential addressing, zh: 顺序寻址的树形归约}
    explanation:
      en: 'The same additions, done by the first threads: whole warps fall idle together, and neighbouring lanes read neighbouring words with no bank conflict. On a recent GPU that gains little, as each thread still loads only 4 bytes and then sits through ten barriers.'
      zh: 加法还是那些，但都交给最前面的线程：整个 warp 一起空闲，相邻 lane 读相邻的字，没有 bank conflict。不过在较新的显卡上收益很小，因为每个线程仍然只读 4 字节，随后却要经过十次 barrier。
    lines:
      - code: if (tid < step)
        says:
          en: The lower half adds the upper half to itself. The barrier stays outside the branch.
          zh: 前一半把后一半加到自己身上。barrier 要放在分支之外。
  - name: shuffle
    h100_us: 134
    title:
      en: Grid-stride loop and warp shuffles
      zh: grid-stride 循环加 warp shuffle
    explanation:
      en: Most additions now happen in a register as the data streams in, so the tree is paid for once a thread, not once an element. Shuffles exchange registers within a warp, which leaves one barrier.
      zh: 绝大部分加法在读数据的同时就在寄存器里完成了，树形归约的开销从每个元素一次降到每个线程一次。shuffle 直接在 warp 内交换寄存器，barrier 只剩下一次。
    lines:
      - code: i += gridDim.x
        says:
          en: Stepping by the whole grid keeps each warp's loads adjacent.
          zh: 每次跨过整个 grid，同一个 warp 的 load 始终是相邻的。
      - code: lane < THREADS / 32
        says:
          en: There are fewer warps than lanes; the other lanes join the shuffle with 0.
          zh: warp 的个数比 lane 少，其余 lane 带着 0 参加 shuffle。
  - name: reference
    h100_us: 98
    title: {en: 'Vector loads, then shuffles', zh: 向量化 load，再做 shuffle}
    explanation:
      en: A sum does one addition for 4 bytes, so only bandwidth matters. Each thread asks for several independent `float4` values, which keeps enough bytes in flight. The order of the atomics varies, so the last bits may differ between runs; a second kernel over the blocks' sums would make them repeat.
      zh: 求和每读 4 字节才做一次加法，性能只取决于带宽。每个线程发出多条互不依赖的 `float4` load，让足够多的数据同时在途。原子操作的顺序不固定，所以每次运行的最后几位可能不同；改用第二个 kernel 来汇总各 block 的和，结果就可以复现。
    lines:
      - code: __shfl_down_sync
        says:
          en: Five steps leave the warp's sum in lane 0. All 32 lanes must take part.
          zh: 五步之后，整个 warp 的和落在 lane 0。32 个 lane 必须全部参加。
      - code: int i = (
        says:
          en: For each `j`, the block's threads read adjacent vectors.
          zh: 对每个 `j`，block 里的线程读的都是相邻的向量。
      - code: n % 4
        says:
          en: One block adds the up to three elements that fill no vector.
          zh: 凑不满一个向量的至多三个元素，只由一个 block 来加。
      - code: __syncthreads
        says:
          en: Warp 0 goes on to read what the other warps stored.
          zh: 接下来 warp 0 要读其他 warp 写入的值。
      - code: atomicAdd
        says:
          en: One atomic for thousands of elements costs next to nothing.
          zh: 几千个元素才一次原子操作，开销几乎可以忽略。
      - code: cudaMemsetAsync
        says:
          en: In the same stream, so it finishes before the kernel starts.
          zh: 和 kernel 在同一个 stream 里，所以它一定先完成。
cases:
  - {name: {en: 1024 elements, zh: 1024 个元素}, make: {n: 1024}}
  - {name: {en: one element, zh: 只有一个元素}, make: {n: 1}, tags: [tiny, ragged]}
  - {name: {en: '3 elements, less than a float4', zh: 3 个元素，不够一个 float4}, make: {n: 3}, tags: [tiny, ragged]}
  - {name: {en: '31 elements, less than a warp', zh: 31 个元素，不满一个 warp}, make: {n: 31}, tags: [tiny, ragged]}
  - {name: {en: '33 elements, just over a warp', zh: 33 个元素，比一个 warp 多一个}, make: {n: 33}, tags: [ragged]}
  - {name: {en: '255 elements, just under a block', zh: 255 个元素，比 block 少一个}, make: {n: 255}, tags: [ragged]}
  - {name: {en: '257 elements, just over a block', zh: 257 个元素，比 block 多一个}, make: {n: 257}, tags: [ragged]}
  - {name: {en: 1025 elements, zh: 1025 个元素}, make: {n: 1025}, tags: [ragged]}
  - {name: {en: '2050 elements, all negative', zh: 2050 个元素，全部为负}, make: {n: 2050, mean: -50}, tags: [ragged, negative]}
  - {name: {en: '512 elements, near 1e30', zh: 512 个元素，数值在 1e30 量级}, make: {n: 512, std: 1.0e+30}, tags: [large-values]}
  - {name: {en: '512 elements, near 1e-12', zh: 512 个元素，数值在 1e-12 量级}, make: {n: 512, std: 1.0e-12}, tags: [small-values]}
  - {name: {en: '16384 elements, small whole numbers', zh: 16384 个元素，都是小整数}, make: {n: 16384, whole: true}, tags: [many, wide]}
  - {name: {en: '40963 elements, small whole numbers', zh: 40963 个元素，都是小整数}, make: {n: 40963, whole: true}, tags: [many, wide, ragged]}
  - {name: {en: '1050007 elements, more than 1024 blocks of 1024', zh: 1050007 个元素，超过 1024 个 1024 线程的 block}, make: {n: 1050007, whole: true}, tags: [many, wide, ragged]}
large_cases:
  - {name: {en: 5000011 elements, zh: 5000011 个元素}, make: {n: 5000011}}
  - {name: {en: 20000006 elements, zh: 20000006 个元素}, make: {n: 20000006}}
sizes:
  n: {usual: 100, most: 67108864}
timing: {n: 67108864}
mistakes:
  tail-dropped:
    says: {en: the last `n % 4` elements are left out, zh: 最后 `n % 4` 个元素被漏掉了}
    help:
      en: add the elements that fill no vector one by one, in one place.
      zh: 凑不满一个向量的元素要逐个加上，而且只加一次。
    look_for: [\bn\s*(/\s*4|>>\s*2), \+\s*3\s*<]
  first-warp-only:
    says: {en: only the first 32 elements reach the result, zh: 只有前 32 个元素进入了结果}
    help:
      en: 'a shuffle stays within a warp: combine the warps'' sums through shared memory.'
      zh: shuffle 只在 warp 内部起作用，各 warp 的和要通过 shared memory 合并。
    look_for: [threadIdx\.x\s*==\s*0|tid\s*==\s*0, __shfl]

# The microseconds that allocating and freeing one buffer adds to a call, by its size in MiB, as
# benchmarks/zoo/allocation.py measured them beside an H100. Larger sizes cost in proportion.
cudaMalloc: {0: 44, 16: 45, 64: 69, 256: 150, 1024: 320}
cudaMallocAsync: {0: 1, 256: 1}
cudaMallocHost: {0: 253, 1: 253, 16: 3160}

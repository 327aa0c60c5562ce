about: The architectures are read from a JSON manifest and rewritten by list(TRANSFORM).
needs:
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(k CUDA)
    file(READ fleet.json fleet)
    string(JSON caps GET "${fleet}" sites ${SITE} capabilities)
    separate_arguments(caps)
    list(TRANSFORM caps REPLACE "[.]" "")
    list(TRANSFORM caps APPEND -real)
    add_library(k STATIC k.cu)
    set_property(TARGET k PROPERTY CUDA_ARCHITECTURES ${caps})
  fleet.json: |
    {"sites": {"north": {"capabilities": "7.0 8.0"}, "south": {"capabilities": "8.6"}}}
  k.cu: |
    __global__ void k(float* x) { x[0] = 1; }
    void run(float* x) { k<<<1, 1>>>(x); }
cases:
  north:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -G Ninja -DCMAKE_CUDA_ARCHITECTURES=75 -DSITE=north
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture .compute_70
    names: (?i)70|7\.0
  volta-retired:
    files:
      fleet.json: |
        {"sites": {"north": {"capabilities": "8.0"}, "south": {"capabilities": "8.6"}}}
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -G Ninja -DCMAKE_CUDA_ARCHITECTURES=75 -DSITE=north
    then: cmake --build build
    expect: pass
  other-site:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -G Ninja -DCMAKE_CUDA_ARCHITECTURES=75 -DSITE=south
    then: cmake --build build
    expect: pass

about: The project brings its own double atomicAdd for old GPUs, switched on by default, and the chosen architecture already
  has one. https://github.com/khavernathy/mcmd/issues/74
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(mdsim LANGUAGES CUDA)
    option(MDSIM_OWN_ATOMICS "Emulate atomicAdd for double" ON)
    add_library(forces STATIC src/forces.cu)
    if(MDSIM_OWN_ATOMICS)
      target_compile_definitions(forces PRIVATE OWN_ATOMICS)
    endif()
  src/forces.cu: |
    #ifdef OWN_ATOMICS
    __device__ double atomicAdd(double* p, double v) {
      unsigned long long* q = (unsigned long long*)p;
      unsigned long long old = *q, seen;
      do { seen = old; old = atomicCAS(q, seen, __double_as_longlong(v + __longlong_as_double(seen))); } while (seen != old);
      return __longlong_as_double(old);
    }
    #endif
    __global__ void sum(double* e) { atomicAdd(e, 1.0); }
cases:
  sm-75:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: atomicAdd.*already been defined
    names: atomicAdd|OWN_ATOMICS
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DMDSIM_OWN_ATOMICS=OFF
    then: cmake --build build
    expect: pass
  guarded-by-architecture:
    files:
      src/forces.cu: |
        #if defined(OWN_ATOMICS) && defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
        __device__ double atomicAdd(double* p, double v) {
          unsigned long long* q = (unsigned long long*)p;
          unsigned long long old = *q, seen;
          do { seen = old; old = atomicCAS(q, seen, __double_as_longlong(v + __longlong_as_double(seen))); } while (seen != old);
          return __longlong_as_double(old);
        }
        #endif
        __global__ void sum(double* e) { atomicAdd(e, 1.0); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  in-a-namespace:
    files:
      src/forces.cu: |
        namespace own {
        __device__ double atomicAdd(double* p, double v) { return *p += v; }
        }
        template <int N> __device__ double atomicAdd(double* p, double v) { return *p += v; }
        #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
        __device__ double atomicAdd(double* p, double v) { return *p += v; }
        #endif
        __global__ void sum(double* e) { own::atomicAdd(e, 1.0); }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build "-DCMAKE_CUDA_ARCHITECTURES=75"
    then: cmake --build build
    expect: pass

about: Each benchmark links the result of a library search that nobody checks, and the library is absent. After https://github.com/shidong-ai/DNNMark/issues/26
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(layerbench CXX)
    set(LAYERS conv pool CACHE STRING "Benchmarks to build")
    set(FLAGS_HOME "" CACHE PATH "Prefix of the option parser")
    find_library(ARGFLAGS_LIBRARY argflags HINTS ${FLAGS_HOME}/lib)
    add_library(harness STATIC core/harness.cc)
    add_subdirectory(benchmarks)
  core/harness.cc: |
    int run_layer() { return 0; }
  benchmarks/CMakeLists.txt: |
    macro(layer_benchmark layer)
      add_executable(bench_${layer} driver.cc)
      target_compile_definitions(bench_${layer} PRIVATE LAYER=${layer})
      target_link_libraries(bench_${layer} harness ${ARGFLAGS_LIBRARY})
    endmacro()
    foreach(layer ${LAYERS})
      layer_benchmark(${layer})
    endforeach()
  benchmarks/driver.cc: |
    extern "C" int argflags_parse();
    int run_layer();
    int main() { return argflags_parse() + run_layer(); }
cases:
  not-found:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: argflags
  prefix-given:
    setup: |
      mkdir -p deps/lib
      echo 'int argflags_parse(void) { return 0; }' | gcc -xc -shared -fPIC - -o deps/lib/libargflags.so
    command: cmake -S . -B build -DFLAGS_HOME=$PROJECT/deps
    then: cmake --build build
    expect: pass
  no-benchmarks:
    command: cmake -S . -B build -DLAYERS=
    then: cmake --build build
    expect: pass

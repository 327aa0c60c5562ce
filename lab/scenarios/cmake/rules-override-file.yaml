about: A file that CMAKE_USER_MAKE_RULES_OVERRIDE names changes the default flags, for better or worse.
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
    project(app CXX)
    add_executable(app app.cc)
  app.cc: |
    #include <optional>
    int main() { return std::optional<int>(0).value(); }
  rules.cmake: |
    # none
cases:
  unknown-flag:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -fno-such-thing)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized
    names: no-such-thing
  known-flag:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -fno-common)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flag-for-another-compiler:
    files:
      rules.cmake: |
        if(MSVC)
          set(CMAKE_CXX_FLAGS_INIT /MT)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flag-by-compiler-id:
    files:
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
          set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: unrecognized
    names: stdlib
  old-standard:
    files:
      rules.cmake: |
        string(APPEND CMAKE_CXX_FLAGS_INIT " -std=c++14")
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: optional
    names: optional
  old-standard-beside-an-idle-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        set(CMAKE_CXX_STANDARD 14)
        add_executable(app app.cc)
      rules.cmake: |
        if(MSVC)
          set(CMAKE_CXX_FLAGS_INIT /MT)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: optional
    names: optional
  file-of-one-language-raises-the-standard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE_CXX ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-of-another-language:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE_C ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -fno-such-thing)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  release-flag:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_RELEASE_INIT "-O2 -fno-such-thing")
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: unrecognized
    names: no-such-thing
  release-flag-in-a-debug-build:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_RELEASE_INIT "-O2 -fno-such-thing")
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
  user-flags-win:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -fno-such-thing)
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-O1
    then: cmake --build build
    expect: pass
  environment-comes-first:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -std=c++17)
    env:
      CXXFLAGS: -std=c++11
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-sets-the-cache:
    files:
      rules.cmake: |
        set(CMAKE_CXX_FLAGS -std=c++17 CACHE STRING "")
    env:
      CXXFLAGS: -std=c++11
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  default-is-edited:
    files:
      rules.cmake: |
        string(REPLACE -DNDEBUG "" CMAKE_CXX_FLAGS_RELEASE_INIT "${CMAKE_CXX_FLAGS_RELEASE_INIT}")
      app.cc: |
        #ifdef NDEBUG
        #include <absent.h>
        #endif
        int main() {}
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  absent-linker:
    files:
      rules.cmake: |
        set(CMAKE_EXE_LINKER_FLAGS_INIT -fuse-ld=mold)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find
    names: mold
  ldflags-come-last:
    files:
      rules.cmake: |
        set(CMAKE_EXE_LINKER_FLAGS_INIT -fuse-ld=mold)
    env:
      LDFLAGS: -fuse-ld=bfd
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  ldflags-come-after-a-toolchain-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)

        project(app CXX)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_EXE_LINKER_FLAGS_INIT -fuse-ld=mold)
    env:
      LDFLAGS: -fuse-ld=bfd
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=rules.cmake
    then: cmake --build build
    expect: pass
  absent-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/absent.cmake)
        project(app CXX)
        add_executable(app app.cc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: could not find
    names: absent.cmake
  switched-off:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE OFF)
        project(app CXX)
        add_executable(app app.cc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  module-name:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/cmake)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE Defaults)
        project(app CXX)
        add_executable(app app.cc)
      cmake/Defaults.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -Wall)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  relative-path-and-a-later-language:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE rules.cmake)
        project(app CXX)
        add_subdirectory(c)
        add_executable(app app.cc)
      c/CMakeLists.txt: |
        enable_language(C)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unknown-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        execute_process(COMMAND sh where.sh OUTPUT_VARIABLE CMAKE_USER_MAKE_RULES_OVERRIDE WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        project(app CXX)
        add_executable(app app.cc)
      where.sh: |
        printf %s "$PWD/rules.cmake"
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cuda-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX CUDA)
        add_library(k k.cu)
      k.cu: |
        __global__ void k() {}
      rules.cmake: |
        set(CMAKE_CUDA_FLAGS_INIT -Wall-of-them)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: block
    symptom: unrecognized
    names: Wall-of
  cuda-lambda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX CUDA)
        add_library(k k.cu)
      k.cu: |
        template <class F> __global__ void k(F f) { f(); }
        void go() { k<<<1, 1>>>([] __device__ () {}); }
      rules.cmake: |
        set(CMAKE_CUDA_FLAGS_INIT --extended-lambda)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass

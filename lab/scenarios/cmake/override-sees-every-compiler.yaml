about: project() identifies all its compilers before it reads the override file for the first language.
needs:
- debian
- cuda-12.4
cases:
  linker-flags-by-cxx-id:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
          set(CMAKE_CXX_FLAGS_INIT -Wall)
          set(CMAKE_EXE_LINKER_FLAGS_INIT -fsanitize=address)
        endif()
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  append-in-the-else-branch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
          string(APPEND CMAKE_CXX_FLAGS_INIT " -Wall")
        else()
          string(APPEND CMAKE_CXX_FLAGS_INIT " -Weverything")
        endif()
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  file-has-an-include-guard:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        include_guard(GLOBAL)
        if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
          set(CMAKE_CXX_FLAGS_INIT -std=c++20)
        endif()
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cached-flags-by-cxx-id:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
          set(F "-Wall")
        else()
          set(F "-Weverything")
        endif()
        set(CMAKE_CXX_FLAGS "${F}" CACHE STRING "")
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  c-is-named-second:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX C)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_C_COMPILER_ID STREQUAL GNU)
          set(CMAKE_CXX_FLAGS_INIT -std=c++20)
        endif()
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  nvcc-version-chooses-architectures:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX CUDA)
        add_library(k k.cu)
      rules.cmake: |
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12)
          set(CMAKE_CUDA_FLAGS_INIT "-gencode arch=compute_35,code=sm_35")
        endif()
      k.cu: |
        __global__ void k(){}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  cuda-compiler-is-known:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX CUDA)
        add_executable(app app.cc)
      rules.cmake: |
        if(CMAKE_CUDA_COMPILER)
          set(CMAKE_CXX_FLAGS_INIT -DREADY)
        endif()
      app.cc: |
        #ifndef READY
        #error READY is not defined
        #endif
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
  default-architecture-is-cached-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app CXX CUDA)
        add_library(k k.cu)
      rules.cmake: |
        set(CMAKE_CUDA_ARCHITECTURES "35;70" CACHE STRING "")
      k.cu: |
        __global__ void k(){}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  default-standard-is-learnt-first:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.22)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        set(CMAKE_CXX_STANDARD 17)
        add_executable(app app.cc)
      rules.cmake: |
        set(CMAKE_CXX_FLAGS_INIT -std=c++20)
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-clang-gets-the-linker-flag:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      rules.cmake: |
        if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
          set(CMAKE_CXX_FLAGS_INIT -Wall)
          set(CMAKE_EXE_LINKER_FLAGS_INIT -fsanitize=address)
        endif()
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: sanitize

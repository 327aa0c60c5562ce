about: An interface target carries GCC warnings for every language. nvcc takes the word after -Werror as its value. https://github.com/aminya/project_options/issues/47
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(filters LANGUAGES CUDA CXX C)
    include(cmake/Warnings.cmake)
    option(WARNINGS_AS_ERRORS "Fail on warnings" ON)
    add_library(house_warnings INTERFACE)
    apply_warnings(house_warnings)
    add_library(filters STATIC host.cpp kernels.cu)
    target_link_libraries(filters PRIVATE house_warnings)
  cmake/Warnings.cmake: |
    function(apply_warnings name)
      set(common -Wall -Wextra -Wshadow -Wformat=2)
      if(WARNINGS_AS_ERRORS)
        set(common ${common} -Werror)
      endif()
      set(for_gcc ${common} -Wduplicated-cond -Wlogical-op)
      if(CMAKE_CXX_COMPILER_ID MATCHES ".*Clang")
        set(chosen ${common})
      elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        set(chosen ${for_gcc})
      endif()
      target_compile_options(${name} INTERFACE ${chosen})
    endfunction()
  host.cpp: |
    int taps() { return 3; }
  kernels.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: block
    symptom: not defined for option 'Werror'
    names: Werror
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      cmake/Warnings.cmake: |
        function(apply_warnings name)
          set(common -Wall -Wextra -Wshadow -Wformat=2)
          if(WARNINGS_AS_ERRORS)
            set(common ${common} -Werror)
          endif()
          set(for_gcc ${common} -Wduplicated-cond -Wlogical-op)
          if(CMAKE_CXX_COMPILER_ID MATCHES ".*Clang")
            set(chosen ${common})
          elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
            set(chosen ${for_gcc})
          endif()
          target_compile_options(${name} INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${chosen}>")
        endfunction()
    expect: pass
  same-warnings-without-werror:
    command: cmake -S . -B build -DWARNINGS_AS_ERRORS=OFF
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass

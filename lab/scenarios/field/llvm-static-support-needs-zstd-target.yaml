about: A tool links LLVM's static Support library, whose exported link interface names a zstd target. The machine lacks zstd's
  development files, so LLVM's package never defines it. https://github.com/banach-space/llvm-tutor/issues/104
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(tutor C CXX)
    include(cmake/Revision.cmake)
    list(APPEND CMAKE_PREFIX_PATH "${TUTOR_LLVM}/lib/cmake/llvm")
    find_package(LLVM REQUIRED CONFIG)
    include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})
    add_subdirectory(tools)
  tools/CMakeLists.txt: |
    add_executable(counter counter.cpp)
    if(FALSE)
      set(libs LLVM)
    else()
      llvm_map_components_to_libnames(libs ${PARTS} demangle)
      if(NOT TUTOR_MINIMAL)
        list(APPEND libs LLVMSupport)
      endif()
    endif()
    target_link_libraries(counter PRIVATE ${libs})
  tools/counter.cpp: |
    #include <llvm/Config/llvm-config.h>
    int main() { return LLVM_VERSION_MAJOR < 14; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  zstd-missing:
    command: cmake -S . -B build -DTUTOR_LLVM=/usr/lib/llvm-16
    then: cmake --build build && build/tools/counter
    expect: block
    symptom: zstd::libzstd_shared
    names: zstd
  shared-llvm-instead:
    files:
      tools/CMakeLists.txt: |
        add_executable(counter counter.cpp)
        if(LLVM_LINK_LLVM_DYLIB)
          set(libs LLVM)
        else()
          llvm_map_components_to_libnames(libs ${PARTS} demangle)
          if(NOT TUTOR_MINIMAL)
            list(APPEND libs LLVMSupport)
          endif()
        endif()
        target_link_libraries(counter PRIVATE ${libs})
    command: cmake -S . -B build -DTUTOR_LLVM=/usr/lib/llvm-16
    then: cmake --build build && build/tools/counter
    expect: pass
  llvm-14-has-no-zstd:
    command: cmake -S . -B build -DTUTOR_LLVM=/usr/lib/llvm-14
    then: cmake --build build && build/tools/counter
    expect: pass
  component-without-that-dependency:
    command: cmake -S . -B build -DTUTOR_LLVM=/usr/lib/llvm-16 -DTUTOR_MINIMAL=ON
    then: cmake --build build && build/tools/counter
    expect: pass

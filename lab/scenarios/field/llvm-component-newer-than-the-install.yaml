about: The component list names targetparser, while a prefix path in the environment leads to an LLVM from before that library
  existed. https://github.com/AliveToolkit/alive2/issues/879
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(verifier C CXX)
    include(cmake/Revision.cmake)
    option(WITH_IR "Read LLVM IR" ON)
    include(cmake/UseLLVM.cmake)
    add_executable(verify verify.cpp)
    set(parts demangle)
    list(APPEND parts targetparser)
    if(WITH_IR)
      use_llvm(verify ${parts})
    endif()
  cmake/UseLLVM.cmake: |
    find_package(LLVM REQUIRED CONFIG)
    function(use_llvm target)
      llvm_map_components_to_libnames(names ${ARGN})
      target_include_directories(${target} SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_link_libraries(${target} PRIVATE ${names})
    endfunction()
  verify.cpp: |
    int main() { return 0; }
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
  llvm-14-lacks-it:
    env:
      CMAKE_PREFIX_PATH: /usr/lib/llvm-14
    command: cmake -S . -B build -G Ninja
    then: cmake --build build && build/verify
    expect: block
    symptom: cannot find -lLLVMTargetParser|cannot find -lLLVMtargetparser
    names: targetparser
  asked-for-by-version:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(verifier C CXX)
        include(cmake/Revision.cmake)
        option(WITH_IR "Read LLVM IR" ON)
        include(cmake/UseLLVM.cmake)
        add_executable(verify verify.cpp)
        set(parts demangle)
        if(LLVM_VERSION_MAJOR GREATER_EQUAL 16)
          list(APPEND parts targetparser)
        endif()
        if(WITH_IR)
          use_llvm(verify ${parts})
        endif()
    env:
      CMAKE_PREFIX_PATH: /usr/lib/llvm-14
    command: cmake -S . -B build -G Ninja
    then: cmake --build build && build/verify
    expect: pass
  asked-for-if-target-exists:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(verifier C CXX)
        include(cmake/Revision.cmake)
        option(WITH_IR "Read LLVM IR" ON)
        include(cmake/UseLLVM.cmake)
        add_executable(verify verify.cpp)
        set(parts demangle)
        if(TARGET LLVMTargetParser)
          list(APPEND parts targetparser)
        endif()
        if(WITH_IR)
          use_llvm(verify ${parts})
        endif()
    env:
      CMAKE_PREFIX_PATH: /usr/lib/llvm-14
    command: cmake -S . -B build -G Ninja
    then: cmake --build build && build/verify
    expect: pass
  never-reaches-a-link:
    env:
      CMAKE_PREFIX_PATH: /usr/lib/llvm-14
    command: cmake -S . -B build -G Ninja -DWITH_IR=OFF
    then: cmake --build build && build/verify
    expect: pass

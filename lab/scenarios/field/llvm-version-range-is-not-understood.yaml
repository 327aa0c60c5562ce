about: find_package asks for a range that holds the installed LLVMs, but the version file of LLVM compares only with the lower end and
  refuses them all. https://github.com/lfortran/lfortran/pull/3348
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.19)
    project(fortc C CXX)
    set(WITH_LLVM no CACHE BOOL "Build the LLVM back end")
    add_executable(fortc main.cpp)
    if(WITH_LLVM)
      find_package(LLVM 10...<17 REQUIRED)
      message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
      target_include_directories(fortc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
      target_compile_definitions(fortc PRIVATE HAVE_LLVM)
      target_link_libraries(fortc PRIVATE LLVM)
    endif()
  main.cpp: |
    #ifdef HAVE_LLVM
    #include <llvm-c/Core.h>
    int main() { return !LLVMGetGlobalContext(); }
    #else
    int main() { return 0; }
    #endif
cases:
  range:
    command: cmake -S . -B build -DWITH_LLVM=yes
    then: cmake --build build && build/fortc
    expect: block
    symptom: compatible\s+with requested version range
    names: range|10\.\.\.|LLVM.*(version|10)|version.*LLVM
  no-version:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(fortc C CXX)
        set(WITH_LLVM no CACHE BOOL "Build the LLVM back end")
        add_executable(fortc main.cpp)
        if(WITH_LLVM)
          find_package(LLVM REQUIRED)
          message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
          target_include_directories(fortc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
          target_compile_definitions(fortc PRIVATE HAVE_LLVM)
          target_link_libraries(fortc PRIVATE LLVM)
        endif()
    command: cmake -S . -B build -DWITH_LLVM=yes
    then: cmake --build build && build/fortc
    expect: pass
  range-starting-at-installed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.19)
        project(fortc C CXX)
        set(WITH_LLVM no CACHE BOOL "Build the LLVM back end")
        add_executable(fortc main.cpp)
        if(WITH_LLVM)
          find_package(LLVM 14...<17 REQUIRED)
          message(STATUS "LLVM ${LLVM_PACKAGE_VERSION}")
          target_include_directories(fortc SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
          target_compile_definitions(fortc PRIVATE HAVE_LLVM)
          target_link_libraries(fortc PRIVATE LLVM)
        endif()
    command: cmake -S . -B build -DWITH_LLVM=yes
    then: cmake --build build && build/fortc
    expect: pass

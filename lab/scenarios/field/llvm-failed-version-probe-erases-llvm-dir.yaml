about: The project tries several LLVM versions in turn. The first search fails and overwrites the LLVM_DIR that
  the user gave, so the search for the right version never sees it. https://github.com/AnyDSL/anydsl/pull/25
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dslc C CXX)
    foreach(wanted 18.1 15.0)
      find_package(LLVM ${wanted} CONFIG QUIET)
      if(LLVM_FOUND)
        break()
      endif()
    endforeach()
    if(NOT LLVM_FOUND)
      message(FATAL_ERROR "No supported LLVM was found")
    endif()
    add_executable(dslc main.cpp)
    target_include_directories(dslc PRIVATE ${LLVM_INCLUDE_DIRS})
  main.cpp: |
    #include <llvm/Config/llvm-config.h>
    int main() { return LLVM_VERSION_MAJOR != 15; }
setup: |
  # A private LLVM 15 outside every search path: a stand-in with the version header and package files.
  mkdir -p ~/llvm/lib/cmake/llvm ~/llvm/include/llvm/Config && cd ~/llvm
  echo '#define LLVM_VERSION_MAJOR 15' > include/llvm/Config/llvm-config.h
  sed 's/14\.0/15.0/g' /usr/lib/llvm-14/lib/cmake/llvm/LLVMConfigVersion.cmake > lib/cmake/llvm/LLVMConfigVersion.cmake
  cat > lib/cmake/llvm/LLVMConfig.cmake <<'END'
  get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(LLVM_VERSION_MAJOR 15)
  set(LLVM_PACKAGE_VERSION 15.0.6)
  set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
  END
cases:
  hint-erased:
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: No supported LLVM was found
    names: LLVM_DIR|No supported LLVM
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(dslc C CXX)
        set(given_dir "${LLVM_DIR}")
        foreach(wanted 18.1 15.0)
          find_package(LLVM ${wanted} CONFIG QUIET)
          if(LLVM_FOUND)
            break()
          endif()
          set(LLVM_DIR "${given_dir}" CACHE PATH "" FORCE)
        endforeach()
        if(NOT LLVM_FOUND)
          message(FATAL_ERROR "No supported LLVM was found")
        endif()
        add_executable(dslc main.cpp)
        target_include_directories(dslc PRIVATE ${LLVM_INCLUDE_DIRS})
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build && build/dslc
    expect: pass
  prefix-path-survives:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/llvm
    then: cmake --build build && build/dslc
    expect: pass

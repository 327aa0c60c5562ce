about: A shared library links plain LLVM, which is a target only where LLVM was built with LLVM_BUILD_LLVM_DYLIB. The LLVM built by
  the user has only archives. https://github.com/EnzymeAD/Enzyme/issues/118
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(Autodiff)
    option(AUTODIFF_EXTERNAL_SHARED_LIB "Also build a library for other languages" ON)
    find_package(LLVM REQUIRED CONFIG)
    include_directories(${LLVM_INCLUDE_DIRS})
    add_subdirectory(Autodiff)
  Autodiff/CMakeLists.txt: |
    file(GLOB AUTODIFF_SRC *.cpp)
    add_library(LLVMAutodiff-${LLVM_VERSION_MAJOR} MODULE ${AUTODIFF_SRC})
    if(${AUTODIFF_EXTERNAL_SHARED_LIB})
      add_library(Autodiff-${LLVM_VERSION_MAJOR} SHARED ${AUTODIFF_SRC})
      target_link_libraries(Autodiff-${LLVM_VERSION_MAJOR} LLVM)
    endif()
  Autodiff/CApi.cpp: |
    #include <llvm-c/Core.h>
    LLVMContextRef fresh_context() { return LLVMContextCreate(); }
setup: |
  mkdir -p ~/llvm/{include,lib/cmake/llvm} && cd ~/llvm
  ln -s /usr/lib/llvm-14/include/llvm{,-c} include/
  cp /usr/lib/llvm-14/lib/libLLVMDemangle.a lib/
  ln -s /usr/lib/llvm-14/lib/libLLVM{Core,Support}.a lib/
  cat > lib/cmake/llvm/LLVMConfig.cmake <<'END'
  get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(LLVM_VERSION_MAJOR 14)
  set(LLVM_PACKAGE_VERSION 14.0.6)
  set(LLVM_LINK_LLVM_DYLIB OFF)
  set(LLVM_ENABLE_RTTI ON)
  set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
  set(LLVM_LIBRARY_DIRS "${LLVM_INSTALL_PREFIX}/lib")
  set(LLVM_AVAILABLE_LIBS LLVMDemangle LLVMSupport LLVMCore)
  foreach(lib ${LLVM_AVAILABLE_LIBS})
    add_library(${lib} STATIC IMPORTED)
    set_target_properties(${lib} PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/lib${lib}.a")
  endforeach()
  END
cases:
  archives-only:
    command: cmake -S . -B build -GNinja -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: cannot find -lLLVM\b
    names: -lLLVM|libLLVM|DYLIB|['"`]LLVM['"`]|(library|links?|target) LLVM
  llvm-with-dylib:
    command: cmake -S . -B build -GNinja -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  plugin-only:
    command: cmake -S . -B build -GNinja -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm -DAUTODIFF_EXTERNAL_SHARED_LIB=OFF
    then: cmake --build build
    expect: pass

about: The project links the single library LLVM, but this distribution installs only the component libraries. https://github.com/rpav/c2ffi/issues/61
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(ffigen C CXX)
    find_package(LLVM 14 REQUIRED CONFIG)
    link_directories(${LLVM_INSTALL_PREFIX}/lib ${LLVM_INSTALL_PREFIX}/lib64)
    add_executable(ffigen main.cpp)
    target_include_directories(ffigen PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(ffigen LLVM)
  main.cpp: |
    #include <llvm-c/Core.h>
    int main() { LLVMContextDispose(LLVMContextCreate()); }
cases:
  components-only:
    setup: |
      # An install with component libraries only, and no libLLVM.
      mkdir -p ~/llvm/lib/cmake/llvm && cd ~/llvm
      ln -s /usr/lib/llvm-14/include include
      ln -s /usr/lib/llvm-14/lib/libLLVM{Core,Remarks,BitstreamReader,BinaryFormat,Support,Demangle}.a lib/
      cp /usr/lib/llvm-14/lib/cmake/llvm/{LLVMConfigVersion,LLVM-Config}.cmake lib/cmake/llvm/
      cat > lib/cmake/llvm/LLVMConfig.cmake <<'END'
      get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      set(LLVM_VERSION_MAJOR 14)
      set(LLVM_PACKAGE_VERSION 14.0.6)
      set(LLVM_LINK_LLVM_DYLIB OFF)
      set(LLVM_ENABLE_RTTI ON)
      set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
      set(LLVM_LIBRARY_DIRS "${LLVM_INSTALL_PREFIX}/lib")
      set(LLVM_AVAILABLE_LIBS LLVMCore LLVMRemarks LLVMBitstreamReader LLVMBinaryFormat LLVMSupport LLVMDemangle)
      foreach(name ${LLVM_AVAILABLE_LIBS})
        add_library(${name} STATIC IMPORTED)
        set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/lib${name}.a")
      endforeach()
      set_target_properties(LLVMCore PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMBinaryFormat;LLVMRemarks;LLVMSupport")
      set_target_properties(LLVMRemarks PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMBitstreamReader;LLVMSupport")
      set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMDemangle;z;tinfo")
      include("${CMAKE_CURRENT_LIST_DIR}/LLVM-Config.cmake")
      END
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: cannot find -lLLVM
    names: -lLLVM|libLLVM|\bLLVM\b.*(librar|target|link)|(librar|target|link).*\bLLVM\b
  fixed:
    setup: |
      # An install with component libraries only, and no libLLVM.
      mkdir -p ~/llvm/lib/cmake/llvm && cd ~/llvm
      ln -s /usr/lib/llvm-14/include include
      ln -s /usr/lib/llvm-14/lib/libLLVM{Core,Remarks,BitstreamReader,BinaryFormat,Support,Demangle}.a lib/
      cp /usr/lib/llvm-14/lib/cmake/llvm/{LLVMConfigVersion,LLVM-Config}.cmake lib/cmake/llvm/
      cat > lib/cmake/llvm/LLVMConfig.cmake <<'END'
      get_filename_component(LLVM_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      set(LLVM_VERSION_MAJOR 14)
      set(LLVM_PACKAGE_VERSION 14.0.6)
      set(LLVM_LINK_LLVM_DYLIB OFF)
      set(LLVM_ENABLE_RTTI ON)
      set(LLVM_INCLUDE_DIRS "${LLVM_INSTALL_PREFIX}/include")
      set(LLVM_LIBRARY_DIRS "${LLVM_INSTALL_PREFIX}/lib")
      set(LLVM_AVAILABLE_LIBS LLVMCore LLVMRemarks LLVMBitstreamReader LLVMBinaryFormat LLVMSupport LLVMDemangle)
      foreach(name ${LLVM_AVAILABLE_LIBS})
        add_library(${name} STATIC IMPORTED)
        set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${LLVM_INSTALL_PREFIX}/lib/lib${name}.a")
      endforeach()
      set_target_properties(LLVMCore PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMBinaryFormat;LLVMRemarks;LLVMSupport")
      set_target_properties(LLVMRemarks PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMBitstreamReader;LLVMSupport")
      set_target_properties(LLVMSupport PROPERTIES INTERFACE_LINK_LIBRARIES "LLVMDemangle;z;tinfo")
      include("${CMAKE_CURRENT_LIST_DIR}/LLVM-Config.cmake")
      END
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(ffigen C CXX)
        find_package(LLVM 14 REQUIRED CONFIG)
        link_directories(${LLVM_INSTALL_PREFIX}/lib ${LLVM_INSTALL_PREFIX}/lib64)
        add_executable(ffigen main.cpp)
        target_include_directories(ffigen PRIVATE ${LLVM_INCLUDE_DIRS})
        llvm_map_components_to_libnames(parts core support)
        target_link_libraries(ffigen ${parts})
    command: cmake -S . -B build -DLLVM_DIR=$HOME/llvm/lib/cmake/llvm
    then: cmake --build build && build/ffigen
    expect: pass
  install-with-the-single-library:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build && build/ffigen
    expect: pass

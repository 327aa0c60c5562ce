about: The project takes any LLVM, and its sources use llvm::Optional as the headers up to LLVM 15 gave it; the LLVM on
  the prefix path is 16. https://github.com/lfortran/lfortran/issues/1507
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(fortran LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(WITH_LLVM no CACHE BOOL "Build with LLVM support")
    if(WITH_LLVM)
      find_package(LLVM REQUIRED)
      add_library(p::llvm INTERFACE IMPORTED)
      set_target_properties(p::llvm PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${LLVM_INCLUDE_DIRS}" INTERFACE_LINK_LIBRARIES LLVM)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_library(asr asr.cpp)
    if(WITH_LLVM)
      target_sources(asr PRIVATE evaluator.cpp)
      target_link_libraries(asr p::llvm)
    endif()
  src/asr.cpp: |
    int asr() { return 0; }
  src/evaluator.cpp: |
    #include <llvm/ADT/STLExtras.h>
    #include <llvm/Support/CodeGen.h>
    int model() {
      llvm::Optional<llvm::Reloc::Model> RM = llvm::Reloc::PIC_;
      return *RM;
    }
cases:
  llvm-16:
    command: cmake -S . -B build -DWITH_LLVM=yes -DCMAKE_PREFIX_PATH=$(llvm-config-16 --prefix)
    then: cmake --build build
    expect: block
    symptom: Optional. is not a member of
    names: Optional|LLVM.{0,20}\b16
  fixed:
    command: cmake -S . -B build -DWITH_LLVM=yes -DCMAKE_PREFIX_PATH=$(llvm-config-14 --prefix)
    then: cmake --build build
    expect: pass
  llvm-16-with-version-guard:
    files:
      src/evaluator.cpp: |
        #include <llvm/ADT/STLExtras.h>
        #include <llvm/Config/llvm-config.h>
        #include <llvm/Support/CodeGen.h>
        int model() {
        #if LLVM_VERSION_MAJOR >= 16
          std::optional<llvm::Reloc::Model> RM = llvm::Reloc::PIC_;
        #else
          llvm::Optional<llvm::Reloc::Model> RM = llvm::Reloc::PIC_;
        #endif
          return *RM;
        }
    command: cmake -S . -B build -DWITH_LLVM=yes -DCMAKE_PREFIX_PATH=$(llvm-config-16 --prefix)
    then: cmake --build build
    expect: pass

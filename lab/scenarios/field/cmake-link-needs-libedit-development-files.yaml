about: A compiler's own find module puts llvm-config's system libraries on the link line. They include libedit, whose development package
  is not installed. https://github.com/ldc-developers/ldc/issues/832
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(dfront C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    find_package(LLVM REQUIRED COMPONENTS support)
    add_library(dfrontcore STATIC gen/core.cpp)
    target_link_libraries(dfrontcore ${LLVM_LIBRARIES} "${LLVM_LDFLAGS}")
    add_executable(dfront driver/main.cpp)
    target_include_directories(dfront PRIVATE ${LLVM_INCLUDE_DIRS})
    target_link_libraries(dfront dfrontcore)
  cmake/Modules/FindLLVM.cmake: |
    find_program(LLVM_CONFIG NAMES llvm-config PATHS ${LLVM_ROOT_DIR}/bin)
    macro(ask_llvm result question)
      execute_process(COMMAND ${LLVM_CONFIG} --${question} ${ARGN}
        OUTPUT_VARIABLE LLVM_${result} OUTPUT_STRIP_TRAILING_WHITESPACE)
    endmacro()
    if(LLVM_CONFIG)
      ask_llvm(INCLUDE_DIRS includedir)
      ask_llvm(LDFLAGS ldflags)
      ask_llvm(SYSTEM_LIBS system-libs)
      ask_llvm(LIBRARIES libs ${LLVM_FIND_COMPONENTS})
      set(LLVM_LDFLAGS "${LLVM_LDFLAGS} ${LLVM_SYSTEM_LIBS}")
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(LLVM DEFAULT_MSG LLVM_CONFIG LLVM_LIBRARIES)
  gen/core.cpp: |
    int lower() { return 0; }
  driver/main.cpp: |
    #include <llvm-c/ErrorHandling.h>
    int main() { LLVMResetFatalErrorHandler(); }
setup: |
  # A distribution's LLVM: the real headers and archives, behind an llvm-config that also lists libedit.
  mkdir -p ~/distro/bin ~/distro/lib
  cat > ~/distro/bin/llvm-config <<'X'
  #!/bin/sh
  for a in "$@"; do
    case $a in
      --system-libs) echo "-lz -ledit -ltinfo -ldl -lm" ;;
      --ldflags) echo "-L$(llvm-config-14 --libdir) -L$(cd "$(dirname "$0")/../lib" && pwd)" ;;
      --libs) shift; exec llvm-config-14 --link-static --libs "$@" ;;
      *) llvm-config-14 "$a" ;;
    esac
  done
  X
  chmod +x ~/distro/bin/llvm-config
  echo 'int el_init(void) { return 0; }' | cc -xc -shared -fPIC -Wl,-soname,libedit.so.0 -o ~/distro/lib/libedit.so.0 -
cases:
  runtime-package-only:
    env:
      PATH: $HOME/distro/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -ledit
    names: libedit|ledit|\bedit\b
  development-package-installed:
    env:
      PATH: $HOME/distro/bin:$PATH
    setup: ln -s libedit.so.0 ~/distro/lib/libedit.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  static-libedit-only:
    env:
      PATH: $HOME/distro/bin:$PATH
    setup: echo 'int el_init(void) { return 0; }' | cc -xc -c -o ~/el.o - && ar rcs ~/distro/lib/libedit.a ~/el.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

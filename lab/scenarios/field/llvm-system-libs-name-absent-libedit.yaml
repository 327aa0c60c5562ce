about: A verifier joins llvm-config's libraries, system libraries and link flags into one string for its tool. The system libraries
  name libedit, for which nothing checks and which cannot be linked here. https://github.com/smackers/smack/issues/131
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(prover)
    find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config PATHS ${LLVM_CONFIG} NO_DEFAULT_PATH)
    if(LLVM_CONFIG_EXECUTABLE STREQUAL "LLVM_CONFIG_EXECUTABLE-NOTFOUND")
      message(FATAL_ERROR "Set LLVM_CONFIG to the folder of llvm-config")
    endif()
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --includedir OUTPUT_VARIABLE LLVM_INC OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --libs support OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --system-libs OUTPUT_VARIABLE LLVM_SYS OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --ldflags OUTPUT_VARIABLE LLVM_LD OUTPUT_STRIP_TRAILING_WHITESPACE)
    include_directories(${LLVM_INC})
    add_executable(prover tools/prover.cpp)
    target_link_libraries(prover "${LLVM_LD} ${LLVM_LIBS} ${LLVM_SYS}")
  tools/prover.cpp: |
    #include <llvm-c/ErrorHandling.h>
    int main() { LLVMResetFatalErrorHandler(); }
setup: |
  # A distribution's LLVM: the real headers and archives, behind an llvm-config that also lists libedit.
  mkdir -p ~/distro/bin ~/distro/lib
  cat > ~/distro/bin/llvm-config <<'X'
  #!/bin/sh
  for a in "$@"; do
    case $a in
      --system-libs) echo "-lrt -ldl -ledit -ltinfo -lpthread -lz -lm" ;;
      --ldflags) echo "-L$(llvm-config-14 --libdir) -L$(cd "$(dirname "$0")/../lib" && pwd)" ;;
      --libs) shift; exec llvm-config-14 --link-static --libs "$@" ;;
      *) llvm-config-14 "$a" ;;
    esac
  done
  X
  chmod +x ~/distro/bin/llvm-config
  echo 'int el_init(void) { return 0; }' | cc -xc -shared -fPIC -Wl,-soname,libedit.so.0 -o ~/distro/lib/libedit.so.0 -
cases:
  libedit-not-linkable:
    command: cmake -S . -B build -DLLVM_CONFIG=$HOME/distro/bin
    then: cmake --build build
    expect: block
    symptom: cannot find -ledit
    names: libedit|ledit|\bedit\b
  libedit-installed:
    setup: ln -s libedit.so.0 ~/distro/lib/libedit.so
    command: cmake -S . -B build -DLLVM_CONFIG=$HOME/distro/bin
    then: cmake --build build
    expect: pass
  libedit-on-library-path:
    setup: mkdir ~/extra && cp ~/distro/lib/libedit.so.0 ~/extra/libedit.so
    env:
      LIBRARY_PATH: $HOME/extra
    command: cmake -S . -B build -DLLVM_CONFIG=$HOME/distro/bin
    then: cmake --build build
    expect: pass

about: The project trusts llvm-config --cxxflags, which leaves out -fno-rtti although this LLVM was built without
  RTTI. A script stands in for that llvm-config. https://github.com/s-falke/llvm2kittel/issues/42
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(ir2rules)
    find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config)
    if(NOT LLVM_CONFIG_EXECUTABLE)
      message(FATAL_ERROR "Put llvm-config on PATH")
    endif()
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --cxxflags OUTPUT_VARIABLE LLVM_CXXFLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --ldflags OUTPUT_VARIABLE LLVM_LDFLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --libs support OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(APPEND LLVM_CXXFLAGS " -fexceptions")
    add_library(rulesExport STATIC lib/Printer.cpp)
    add_executable(ir2rules tools/main.cpp)
    set_target_properties(ir2rules rulesExport PROPERTIES COMPILE_FLAGS "${LLVM_CXXFLAGS}")
    target_link_libraries(rulesExport ${LLVM_LIBS} ${LLVM_LDFLAGS})
    target_link_libraries(ir2rules rulesExport)
  tools/main.cpp: |
    int print_rules();
    int main() { return print_rules(); }
  lib/Printer.cpp: |
    #include <llvm/Support/raw_ostream.h>
    namespace {
    class NullSink : public llvm::raw_ostream {
      void write_impl(const char*, size_t) override {}
      uint64_t current_pos() const override { return 0; }
    };
    }
    int print_rules() { NullSink out; out << "f(x) -> f(x - 1)"; out.flush(); return 0; }
setup: |
  real=$(llvm-config-14 --libdir)
  mkdir -p ~/llvm/lib ~/llvm/bin
  ln -s "$(llvm-config-14 --includedir)" ~/llvm/include
  cp $real/libLLVMDemangle.a ~/llvm/lib/
  # An LLVM without RTTI: the real support library, with its type information hidden under other names.
  nm $real/libLLVMSupport.a 2>/dev/null | awk '$NF ~ /^_ZTIN4llvm/ {print $NF, "hidden" $NF}' | sort -u > ~/map
  objcopy --redefine-syms=$HOME/map $real/libLLVMSupport.a ~/llvm/lib/libLLVMSupport.a
  mkdir -p ~/llvm/bin && cat > ~/llvm/bin/llvm-config <<'END'
  #!/bin/sh
  p=$(cd "$(dirname "$0")/.." && pwd)
  for a; do case $a in
    --version) echo 14.0.6 ;;
    --prefix) echo $p ;;
    --bindir) echo $p/bin ;;
    --libdir) echo $p/lib ;;
    --includedir) echo $p/include ;;
    --cmakedir) echo $p/lib/cmake/llvm ;;
    --has-rtti) echo NO ;;
    --shared-mode) echo static ;;
    --components) echo demangle support ;;
    --targets-built) echo X86 ;;
    --cxxflags) echo "-I$p/include -std=c++14 -fno-exceptions" ;;
    --ldflags) echo "-L$p/lib" ;;
    --libs) echo "-lLLVMSupport -lLLVMDemangle -lz -ltinfo" ;;
    --system-libs) echo "-lz -ltinfo" ;;
    -*) exit 1 ;;
  esac; done
  END
  chmod +x ~/llvm/bin/llvm-config
cases:
  flags-as-given:
    env:
      PATH: $HOME/llvm/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/ir2rules
    expect: block
    symptom: undefined reference to .typeinfo for llvm::raw_ostream
    names: RTTI
  no-rtti-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(ir2rules)
        find_program(LLVM_CONFIG_EXECUTABLE NAMES llvm-config)
        if(NOT LLVM_CONFIG_EXECUTABLE)
          message(FATAL_ERROR "Put llvm-config on PATH")
        endif()
        execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --cxxflags OUTPUT_VARIABLE LLVM_CXXFLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --ldflags OUTPUT_VARIABLE LLVM_LDFLAGS OUTPUT_STRIP_TRAILING_WHITESPACE)
        execute_process(COMMAND ${LLVM_CONFIG_EXECUTABLE} --libs support OUTPUT_VARIABLE LLVM_LIBS OUTPUT_STRIP_TRAILING_WHITESPACE)
        string(APPEND LLVM_CXXFLAGS " -fexceptions -fno-rtti")
        add_library(rulesExport STATIC lib/Printer.cpp)
        add_executable(ir2rules tools/main.cpp)
        set_target_properties(ir2rules rulesExport PROPERTIES COMPILE_FLAGS "${LLVM_CXXFLAGS}")
        target_link_libraries(rulesExport ${LLVM_LIBS} ${LLVM_LDFLAGS})
        target_link_libraries(ir2rules rulesExport)
    env:
      PATH: $HOME/llvm/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/ir2rules
    expect: pass
  distributions-llvm:
    env:
      PATH: $HOME/llvm/bin:$PATH
    command: cmake -S . -B build -DLLVM_CONFIG_EXECUTABLE=$(command -v llvm-config-14)
    then: cmake --build build && build/ir2rules
    expect: pass

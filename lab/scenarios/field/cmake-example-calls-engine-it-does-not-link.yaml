about: An example calls the CPU engine directly but links only the emulator library, which keeps the engine private.
  The linker refuses to take the symbol from an indirect dependency. https://github.com/h311d1n3r/Arion/issues/4
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(cpuid_example CXX)
    include(cmake/Example.cmake)
    find_package(emukit CONFIG REQUIRED)
    add_subdirectory(examples)
  cmake/Example.cmake: |
    function(emu_example name)
      cmake_parse_arguments(EX "" "" "LIBS" ${ARGN})
      add_executable(${name} ${name}.cpp)
      target_link_libraries(${name} PRIVATE emukit::emukit ${EX_LIBS})
    endfunction()
  examples/CMakeLists.txt: |
    emu_example(cpuid_hook)
  examples/cpuid_hook.cpp: |
    #include <emukit.h>
    #include <cstdio>
    int main() {
      int status = emu_start();
      std::puts(eng_describe(status));
      return status;
    }
  upstream/engine.h: |
    extern "C" const char *eng_describe(int);
    extern "C" int eng_step();
  upstream/emukit.h: |
    #include "engine.h"
    int emu_start();
    const char *emu_describe(int);
  upstream/engine.cpp: |
    #include "engine.h"
    const char *eng_describe(int s) { return s ? "fault" : "ok"; }
    int eng_step() { return 0; }
  upstream/emukit.cpp: |
    #include "emukit.h"
    int emu_start() { return eng_step(); }
    const char *emu_describe(int s) { return eng_describe(s); }
  upstream/emukit-config.cmake: |
    get_filename_component(_emu "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(emukit::engine SHARED IMPORTED)
    set_target_properties(emukit::engine PROPERTIES IMPORTED_LOCATION ${_emu}/lib/libengine.so.2)
    add_library(emukit::emukit SHARED IMPORTED)
    set_target_properties(emukit::emukit PROPERTIES IMPORTED_LOCATION ${_emu}/lib/libemukit.so
      INTERFACE_INCLUDE_DIRECTORIES ${_emu}/include)
setup: |
  set -e
  p=$HOME/opt/emukit; mkdir -p $p/include $p/lib/cmake/emukit; cd upstream
  cp *.h $p/include; cp *.cmake $p/lib/cmake/emukit
  g++ -shared -fPIC engine.cpp -Wl,-soname,libengine.so.2 -o $p/lib/libengine.so.2
  g++ -shared -fPIC emukit.cpp $p/lib/libengine.so.2 -Wl,-soname,libemukit.so,-rpath,$p/lib -o $p/lib/libemukit.so
  cd ..; rm -r upstream
cases:
  engine-not-linked:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/emukit
    then: cmake --build build && build/examples/cpuid_hook
    expect: block
    symptom: DSO missing from command line
    names: (?i)libengine|eng_describe|emukit::engine|DSO
  engine-linked:
    files:
      examples/CMakeLists.txt: |
        emu_example(cpuid_hook LIBS emukit::engine)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/emukit
    then: cmake --build build && build/examples/cpuid_hook
    expect: pass
  example-goes-through-the-emulator:
    files:
      examples/cpuid_hook.cpp: |
        #include <emukit.h>
        #include <cstdio>
        int main() {
          int status = emu_start();
          std::puts(emu_describe(status));
          return status;
        }
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/emukit
    then: cmake --build build && build/examples/cpuid_hook
    expect: pass

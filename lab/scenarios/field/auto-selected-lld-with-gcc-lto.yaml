about: The project switches to lld whenever it finds one, and the packager's environment adds -flto to a gcc build. lld cannot
  read gcc's slim LTO objects, so even main is undefined. https://github.com/s4solutionsllc/Nexis/pull/90
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gauge CXX)
    include(cmake/accelerators/QuickLinker.cmake)
    add_library(gauge-core STATIC core/load.cpp)
    add_executable(gauge app/main.cpp)
    target_link_libraries(gauge gauge-core)
  cmake/accelerators/QuickLinker.cmake: |
    option(USE_QUICK_LINKER "Prefer lld when it is installed" ON)
    if(USE_QUICK_LINKER)
      execute_process(COMMAND ${CMAKE_CXX_COMPILER} -fuse-ld=lld -Wl,--version OUTPUT_VARIABLE banner ERROR_QUIET)
      if(banner MATCHES "LLD")
        string(APPEND CMAKE_EXE_LINKER_FLAGS " -fuse-ld=lld")
        string(APPEND CMAKE_SHARED_LINKER_FLAGS " -fuse-ld=lld")
      endif()
    endif()
  core/load.cpp: |
    int load() { return 0; }
  app/main.cpp: |
    int load();
    int main() { return load(); }
setup: |
  mkdir ~/tools
  ln -s /usr/lib/llvm-14/bin/ld.lld ~/tools/ld.lld
cases:
  slim-lto-and-lld:
    env:
      PATH: $HOME/tools:$PATH
      CXXFLAGS: -O2 -flto=auto
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'undefined symbol: main'
    names: (?i)lld.*lto|lto.*lld|USE_QUICK_LINKER
  default-linker:
    env:
      PATH: $HOME/tools:$PATH
      CXXFLAGS: -O2 -flto=auto
    command: cmake -S . -B build -DUSE_QUICK_LINKER=OFF
    then: cmake --build build && build/gauge
    expect: pass
  fat-objects:
    env:
      PATH: $HOME/tools:$PATH
      CXXFLAGS: -O2 -flto=auto -ffat-lto-objects
    command: cmake -S . -B build
    then: cmake --build build && build/gauge
    expect: pass

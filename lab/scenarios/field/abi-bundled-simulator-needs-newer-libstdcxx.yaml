about: The repository ships binaries made on a newer system. Its examples cannot link them with the local libstdc++. https://github.com/raisimTech/raisimLib/issues/435
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(physim_dist LANGUAGES CXX)
    option(PHYSIM_EXAMPLE "Build the examples" OFF)
    if(APPLE)
      set(PHYSIM_OS mac)
    elseif(UNIX)
      set(PHYSIM_OS linux)
    endif()
    list(APPEND CMAKE_PREFIX_PATH ${CMAKE_CURRENT_SOURCE_DIR}/physim/${PHYSIM_OS})
    if(PHYSIM_EXAMPLE)
      add_subdirectory(examples)
    endif()
  examples/CMakeLists.txt: |
    find_package(physim CONFIG REQUIRED)
    function(add_example name source)
      add_executable(${name} ${source})
      target_link_libraries(${name} PUBLIC physim::physim pthread)
    endfunction()
    add_example(drop drop.cpp)
  examples/drop.cpp: |
    #include <physim/World.hpp>
    int main() { return physim::step(1); }
  physim/linux/include/physim/World.hpp: |
    namespace physim { int step(int n); }
  physim/linux/lib/cmake/physim/physim-config.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/physim-targets.cmake)
  physim/linux/lib/cmake/physim/physim-targets.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(physim::licence SHARED IMPORTED)
    set_target_properties(physim::licence PROPERTIES IMPORTED_CONFIGURATIONS RELEASE IMPORTED_LOCATION_RELEASE ${_root}/lib/libphysimLicence.so)
    add_library(physim::physim SHARED IMPORTED)
    set_target_properties(physim::physim PROPERTIES IMPORTED_CONFIGURATIONS RELEASE
      IMPORTED_LOCATION_RELEASE ${_root}/lib/libphysim.so.1.1
      INTERFACE_INCLUDE_DIRECTORIES ${_root}/include INTERFACE_LINK_LIBRARIES physim::licence)
cases:
  fails:
    setup: |
      cd physim/linux/lib
      printf '#include <iostream>\nint licence() { std::cout << 1; return 0; }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysimLicence.so -o libphysimLicence.so
      printf '#include <iostream>\nint licence();\nnamespace physim { int step(int) { std::cout << 1; return licence(); } }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysim.so.1.1 -L. -lphysimLicence '-Wl,-rpath,$ORIGIN' -o libphysim.so.1.1
    command: cmake -S . -B build -DPHYSIM_EXAMPLE=ON
    then: cmake --build build && build/examples/drop
    expect: block
    symptom: undefined reference.*GLIBCXX_3\.4\.3
    names: GLIBCXX|libstdc\+\+
  fixed:
    setup: |
      cd physim/linux/lib
      printf '#include <iostream>\nint licence() { std::cout << 1; return 0; }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysimLicence.so -o libphysimLicence.so
      printf '#include <iostream>\nint licence();\nnamespace physim { int step(int) { std::cout << 1; return licence(); } }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysim.so.1.1 -L. -lphysimLicence '-Wl,-rpath,$ORIGIN' -o libphysim.so.1.1
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DPHYSIM_EXAMPLE=ON
    then: cmake --build build && build/examples/drop
    expect: pass
  near-miss-new-compiler-no-new-symbols:
    setup: |
      cd physim/linux/lib
      printf '#include <cstdio>\nint licence() { std::puts("1"); return 0; }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysimLicence.so -o libphysimLicence.so
      printf '#include <cstdio>\nint licence();\nnamespace physim { int step(int) { std::puts("1"); return licence(); } }\n' | $LAB/gcc-15/bin/g++ -xc++ - -shared -fPIC -Wl,-soname,libphysim.so.1.1 -L. -lphysimLicence '-Wl,-rpath,$ORIGIN' -o libphysim.so.1.1
    command: cmake -S . -B build -DPHYSIM_EXAMPLE=ON
    then: cmake --build build && build/examples/drop
    expect: pass

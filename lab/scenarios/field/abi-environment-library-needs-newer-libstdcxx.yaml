about: A point data library from a package environment was built with a newer GCC. The system compiler links its
  own older libstdc++, which lacks a symbol version the library needs. https://github.com/hobuinc/untwine/issues/130
needs:
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(tiler CXX)
    include(cmake/options.cmake)
    find_package(Points REQUIRED)
    add_executable(tiler tiler/main.cpp)
    tiler_settings(tiler)
    target_link_libraries(tiler PRIVATE ${Points_LIBRARIES})
  cmake/options.cmake: |
    function(tiler_settings target)
      set_property(TARGET ${target} PROPERTY CXX_STANDARD 17)
      target_compile_options(${target} PRIVATE -Wall -Wextra)
    endfunction()
  tiler/main.cpp: |
    #include <string>
    int count_points(const char *);
    int main() { std::string name = "a.las"; return count_points(name.c_str()) != 5; }
  upstream/points.cpp: |
    #include <iostream>
    #include <string>
    int count_points(const char *p) { std::cout << p << "\n"; return std::string(p).size(); }
setup: |
  set -e
  p=$HOME/envs/geo; mkdir -p $p/lib/cmake/Points
  $LAB/gcc-15/bin/g++ -shared -fPIC upstream/points.cpp -Wl,-soname,libpoints_base.so.14 -o $p/lib/libpoints_base.so.14
  cp -L $LAB/gcc-15/lib/libstdc++.so.6 $p/lib
  cat > $p/lib/cmake/Points/PointsConfig.cmake <<EOF
  add_library(points_base SHARED IMPORTED)
  set_target_properties(points_base PROPERTIES IMPORTED_LOCATION $p/lib/libpoints_base.so.14)
  set(Points_LIBRARIES points_base)
  EOF
  rm -r upstream
cases:
  system-compiler:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/geo
    then: cmake --build build && build/tiler
    expect: block
    symptom: undefined reference to .*@(GLIBCXX|CXXABI)_
    names: GLIBCXX|CXXABI|libstdc\+\+
  compiler-of-the-environment:
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/geo
    then: cmake --build build && build/tiler
    expect: pass
  library-uses-only-old-symbols:
    files:
      upstream/points.cpp: |
        #include <cstring>
        int count_points(const char *p) { int *n = new int(std::strlen(p)); int r = *n; delete n; return r; }
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/envs/geo
    then: cmake --build build && build/tiler
    expect: pass

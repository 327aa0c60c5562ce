about: A conda package was built against a newer libstdc++ than that of the system compiler that links the user's program.
  https://github.com/loco-3d/crocoddyl/issues/939
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(walker LANGUAGES CXX)
    find_package(optctl REQUIRED)
    add_executable(walker walker.cpp)
    target_link_libraries(walker PRIVATE optctl::optctl)
  walker.cpp: |
    #include <optctl.h>
    int main() { return solve(3); }
cases:
  system-compiler:
    setup: |
      mkdir -p ~/prefix/include ~/prefix/lib/cmake/optctl && cd ~/prefix
      echo 'int solve(int steps);' > include/optctl.h
      printf '%s\n' '#include <iostream>' '#include <string>' 'int solve(int n) { std::string s(n, 65); s.replace(0, 1, s.c_str(), n); std::cout << s; return 0; }' | $LAB/gcc-15/bin/g++ -xc++ -O2 -fPIC -c -o o.o -
      gcc -shared -o lib/liboptctl.so o.o $LAB/gcc-15/lib/libstdc++.so.6 && rm o.o
      cat > ~/prefix/lib/cmake/optctl/optctlConfig.cmake <<'END'
      get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(optctl::optctl SHARED IMPORTED)
      set_target_properties(optctl::optctl PROPERTIES
        IMPORTED_LOCATION "${_prefix}/lib/liboptctl.so"
        INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/walker
    expect: block
    symptom: undefined reference.*(GLIBCXX_3\.4\.3|CXXABI)
    names: GLIBCXX_3|libstdc\+\+
  fixed:
    setup: |
      mkdir -p ~/prefix/include ~/prefix/lib/cmake/optctl && cd ~/prefix
      echo 'int solve(int steps);' > include/optctl.h
      printf '%s\n' '#include <iostream>' '#include <string>' 'int solve(int n) { std::string s(n, 65); s.replace(0, 1, s.c_str(), n); std::cout << s; return 0; }' | $LAB/gcc-15/bin/g++ -xc++ -O2 -fPIC -c -o o.o -
      gcc -shared -o lib/liboptctl.so o.o $LAB/gcc-15/lib/libstdc++.so.6 && rm o.o
      cat > ~/prefix/lib/cmake/optctl/optctlConfig.cmake <<'END'
      get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(optctl::optctl SHARED IMPORTED)
      set_target_properties(optctl::optctl PROPERTIES
        IMPORTED_LOCATION "${_prefix}/lib/liboptctl.so"
        INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
      END
    env:
      CXX: $LAB/gcc-15/bin/g++
      LDFLAGS: -Wl,-rpath,$LAB/gcc-15/lib
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/walker
    expect: pass
  library-from-older-gcc:
    setup: |
      mkdir -p ~/prefix/include ~/prefix/lib/cmake/optctl && cd ~/prefix
      echo 'int solve(int steps);' > include/optctl.h
      printf '%s\n' '#include <iostream>' '#include <string>' 'int solve(int n) { std::string s(n, 65); std::cout << s; return 0; }' | g++-11 -xc++ -O2 -fPIC -c -o o.o -
      g++-11 -shared -o lib/liboptctl.so o.o && rm o.o
      cat > ~/prefix/lib/cmake/optctl/optctlConfig.cmake <<'END'
      get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(optctl::optctl SHARED IMPORTED)
      set_target_properties(optctl::optctl PROPERTIES
        IMPORTED_LOCATION "${_prefix}/lib/liboptctl.so"
        INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build && build/walker
    expect: pass

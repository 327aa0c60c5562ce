about: An archive needs libc++, and a source, a launcher or the archive's own pragma supplies it.
needs:
- debian
files:
  main.cpp: |
    extern "C" int pages(const char*);
    int main(){return pages("1")-1;}
  v/v.c: |
    int ver(void){return 0;}
setup: |
  mkdir -p sdk; clang++-14 -stdlib=libc++ -fPIC -c v/e.cpp -o e.o; gcc -c v/v.c -o v.o; ar rcs sdk/libeng.a e.o v.o
cases:
  own-source-defines-symbol:
    files:
      v/e.cpp: |
        #include <unordered_map>
        extern "C" int pages(const char* p){ std::unordered_map<int,int> m; m[*p]=1; return m.size(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(E ${CMAKE_SOURCE_DIR}/sdk/libeng.a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${E} )
        target_sources(app PRIVATE shim.cpp)
      shim.cpp: |
        #include <cstddef>
        namespace std { inline namespace __1 {
        size_t __next_prime(size_t n) { return n | 1; }
        } }
    setup: |
      clang++-14 -stdlib=libc++ -O2 -fno-exceptions -fPIC -c v/e.cpp -o e.o; ar rcs sdk/libeng.a e.o
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
  linker-launcher:
    files:
      v/e.cpp: |
        #include <sstream>
        extern "C" int pages(const char* p){ std::istringstream s(p); int n=0; s>>n; return n; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(E ${CMAKE_SOURCE_DIR}/sdk/libeng.a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${E} )
        set_target_properties(app PROPERTIES CXX_LINKER_LAUNCHER ${CMAKE_SOURCE_DIR}/cxx)
      cxx: |
        #!/bin/sh
        exec "$@" -lc++
    setup: |
      chmod +x cxx
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass
  dependent-library-pragma:
    files:
      v/e.cpp: |
        #include <sstream>
        #pragma comment(lib, "c++")
        extern "C" int pages(const char* p){ std::istringstream s(p); int n=0; s>>n; return n; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        set(E ${CMAKE_SOURCE_DIR}/sdk/libeng.a)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE ${E} )
        target_link_options(app PRIVATE -fuse-ld=lld)
    setup: |
      true
    env:
      CXX: clang++-14
    command: 'cmake -S . -B build '
    then: cmake --build build
    expect: pass

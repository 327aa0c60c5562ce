about: A database's precompiled release archive was built with libstdc++'s old string ABI, and the program uses the default
  one. https://github.com/speedb-io/speedb/issues/863
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(node LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 20)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(FastKV REQUIRED)
    add_executable(node main.cpp)
    target_include_directories(node PRIVATE ${FASTKV_INCLUDE_DIR})
    target_link_libraries(node PRIVATE ${FASTKV_LIBRARY})
  cmake/FindFastKV.cmake: |
    set(_root ${PROJECT_SOURCE_DIR}/third_party/fastkv)
    find_path(FASTKV_INCLUDE_DIR fastkv/db.h HINTS ${_root}/include)
    find_library(FASTKV_LIBRARY libfastkv.a HINTS ${_root}/lib)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(FastKV DEFAULT_MSG FASTKV_LIBRARY FASTKV_INCLUDE_DIR)
  third_party/fastkv/include/fastkv/db.h: |
    #include <string>
    namespace fastkv { int Open(const std::string& path); }
    extern "C" int fastkv_open(const char* path);
  main.cpp: |
    #include <fastkv/db.h>
    int main() { return fastkv::Open("DB"); }
cases:
  precompiled:
    setup: |
      cd third_party/fastkv && mkdir -p lib
      printf '#include "fastkv/db.h"\nint fastkv::Open(const std::string& p) { return p.size() - 2; }\nint fastkv_open(const char* p) { return fastkv::Open(p); }\n' | g++ -xc++ -Iinclude -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -c -o db.o -
      ar rcs lib/libfastkv.a db.o && rm db.o
    command: cmake -S . -B build
    then: cmake --build build && build/node
    expect: block
    symptom: undefined reference to .fastkv::Open
    names: CXX11_ABI|cxx11|string ABI
  fixed:
    setup: |
      cd third_party/fastkv && mkdir -p lib
      printf '#include "fastkv/db.h"\nint fastkv::Open(const std::string& p) { return p.size() - 2; }\nint fastkv_open(const char* p) { return fastkv::Open(p); }\n' | g++ -xc++ -Iinclude -fPIC  -c -o db.o -
      ar rcs lib/libfastkv.a db.o && rm db.o
    command: cmake -S . -B build
    then: cmake --build build && build/node
    expect: pass
  c-interface-only:
    files:
      main.cpp: |
        #include <fastkv/db.h>
        int main() { return fastkv_open("DB"); }
    setup: |
      cd third_party/fastkv && mkdir -p lib
      printf '#include "fastkv/db.h"\nint fastkv::Open(const std::string& p) { return p.size() - 2; }\nint fastkv_open(const char* p) { return fastkv::Open(p); }\n' | g++ -xc++ -Iinclude -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -c -o db.o -
      ar rcs lib/libfastkv.a db.o && rm db.o
    command: cmake -S . -B build
    then: cmake --build build && build/node
    expect: pass

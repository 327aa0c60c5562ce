about: A forced include from an interface target defines the old ABI; the library, used by a virtual base class's constructor,
  has the new one.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(app CXX)
    add_library(portable INTERFACE)
    target_compile_options(portable INTERFACE "SHELL:-include ${CMAKE_SOURCE_DIR}/compat/manylinux.h")
    find_library(NODE node REQUIRED)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE sdk/include)
    target_link_libraries(app portable ${NODE})
  compat/manylinux.h: |
    #ifndef MODERN_DISTRO
    #define _GLIBCXX_USE_CXX11_ABI 0
    #endif
  sdk/include/node.h: |
    #include <string>
    namespace mw { class Node { protected: Node(std::string name); }; }
  main.cpp: |
    #include <node.h>
    struct Talker : virtual mw::Node { Talker() : Node("talker") {} };
    int main() { Talker t; }
setup: |
  mkdir -p sdk/lib; printf '%s\n' '#include <node.h>' 'mw::Node::Node(std::string) {}' | g++ -Isdk/include -xc++ -c - -o node.o; ar rcs sdk/lib/libnode.a node.o; rm node.o
cases:
  old:
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*Node
    names: (?i)CXX11_ABI|string ABI
  new:
    files:
      compat/manylinux.h: |
        #ifndef MODERN_DISTRO
        #define _GLIBCXX_USE_CXX11_ABI 1
        #endif
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass
  guard-defined-by-environment:
    env:
      CXXFLAGS: -DMODERN_DISTRO
    command: cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: cmake --build build
    expect: pass

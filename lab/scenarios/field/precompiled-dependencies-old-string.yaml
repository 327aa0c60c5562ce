about: The precompiled dependency bundle uses the pre-C++11 string ABI, while a current GCC defaults to the new one. https://github.com/GafferHQ/gaffer/pull/2069
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(nodegraph CXX)
    set(DEPS_ROOT ${PROJECT_SOURCE_DIR}/deps CACHE PATH "Precompiled dependencies")
    include_directories(SYSTEM ${DEPS_ROOT}/include)
    link_directories(${DEPS_ROOT}/lib)
    add_executable(nodegraph main.cpp)
    target_link_libraries(nodegraph scenecore)
  deps/include/scene.h: |
    #include <string>
    namespace scene { int intern(const std::string&); }
  vendor/scene.cpp: |
    #include "scene.h"
    int scene::intern(const std::string& s) { return s.empty(); }
  main.cpp: |
    #include <scene.h>
    int main() { return scene::intern("root"); }
cases:
  compiler-default:
    setup: |
      mkdir -p deps/lib
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Ideps/include vendor/scene.cpp -o deps/lib/libscenecore.so
      rm -r vendor
    command: cmake -S . -B build
    then: cmake --build build && build/nodegraph
    expect: block
    symptom: undefined reference to .scene::intern
    names: CXX11_ABI|dual ABI|(old|new|string|C\+\+11|C\+\+03) ABI
  old-abi-selected:
    setup: |
      mkdir -p deps/lib
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Ideps/include vendor/scene.cpp -o deps/lib/libscenecore.so
      rm -r vendor
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(nodegraph CXX)
        set(DEPS_ROOT ${PROJECT_SOURCE_DIR}/deps CACHE PATH "Precompiled dependencies")
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 5.1)
          add_definitions(-D_GLIBCXX_USE_CXX11_ABI=0)
        endif()
        include_directories(SYSTEM ${DEPS_ROOT}/include)
        link_directories(${DEPS_ROOT}/lib)
        add_executable(nodegraph main.cpp)
        target_link_libraries(nodegraph scenecore)
    command: cmake -S . -B build
    then: cmake --build build && build/nodegraph
    expect: pass
  bundle-has-new-abi:
    setup: |
      mkdir -p deps/lib
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -Ideps/include vendor/scene.cpp -o deps/lib/libscenecore.so
      rm -r vendor
    command: cmake -S . -B build
    then: cmake --build build && build/nodegraph
    expect: pass

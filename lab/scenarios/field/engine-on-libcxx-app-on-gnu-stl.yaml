about: The application uses the GNU standard library and the prebuilt engine was compiled against libc++. Calls with plain
  types link, and the one factory that takes a std::vector does not. https://github.com/alibaba/MNN/issues/128
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(face_app CXX)
    set(APP_STL gnustl CACHE STRING "gnustl or c++")
    if(APP_STL STREQUAL "c++")
      string(APPEND CMAKE_CXX_FLAGS " -stdlib=libc++")
    endif()
    add_library(engine SHARED IMPORTED)
    set_target_properties(engine PROPERTIES IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/libs/x86_64/libengine.so)
    add_executable(face_app app.cpp)
    target_include_directories(face_app PRIVATE include)
    target_link_libraries(face_app engine)
  include/Tensor.hpp: |
    #pragma once
    #include <vector>
    namespace engine {
    struct Tensor {
      static int create(const std::vector<int>& shape);
      static int maxRank();
    };
    }
  app.cpp: |
    #include <Tensor.hpp>
    int main() { return engine::Tensor::create({1, 3, 8, 8}) > engine::Tensor::maxRank(); }
setup: |
  mkdir -p libs/x86_64
  printf '#include <Tensor.hpp>\nint engine::Tensor::create(const std::vector<int>& s) { return s.size(); }\nint engine::Tensor::maxRank() { return 6; }\n' | clang++-14 -x c++ -O2 -stdlib=libc++ -shared -fPIC -Iinclude - -Wl,-soname,libengine.so -o libs/x86_64/libengine.so
cases:
  gnu-stl:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .engine::Tensor::create
    names: libc\+\+|std::__1|-stdlib|APP_STL
  libcxx:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DAPP_STL=c++
    then: cmake --build build && build/face_app
    expect: pass
  only-plain-types-cross:
    env:
      CXX: clang++-14
    files:
      app.cpp: |
        #include <Tensor.hpp>
        int main() { return engine::Tensor::maxRank() != 6; }
    command: cmake -S . -B build
    then: cmake --build build && build/face_app
    expect: pass
    may_warn: true

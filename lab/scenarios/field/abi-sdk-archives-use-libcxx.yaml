about: The archives of a renderer are built with libc++. The application links that library but compiles against libstdc++.
  https://github.com/google/filament/issues/3399
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(sceneview CXX)
    set(CMAKE_CXX_STANDARD 17)
    set(RENDER_DIR ${CMAKE_SOURCE_DIR}/external/render)
    include_directories(${RENDER_DIR}/include)
    link_directories(${RENDER_DIR}/lib/x86_64)
    add_executable(sceneview main.cpp)
    target_link_libraries(sceneview rmath rutils c++ pthread dl)
  main.cpp: |
    #include <rutils/Path.h>
    int main() { return rutils::Path("a.glb").name().empty(); }
  external/render/include/rutils/Path.h: |
    #pragma once
    #include <string>
    namespace rutils {
    class Path {
      std::string text;
     public:
      Path(const std::string&);
      std::string name() const;
    };
    }
  external/render/include/rmath/Angle.h: |
    #pragma once
    namespace rmath { float radians(float degrees); }
setup: |
  cd external/render && mkdir -p lib/x86_64
  printf '#include <rutils/Path.h>\nrutils::Path::Path(const std::string& s) : text(s) {}\nstd::string rutils::Path::name() const { return text; }\n' | clang++-14 -stdlib=libc++ -fPIC -Iinclude -xc++ -c - -o Path.o
  echo 'namespace rmath { float radians(float d) { return d / 57.3f; } }' | clang++-14 -stdlib=libc++ -fPIC -xc++ -c - -o Angle.o
  ar rcs lib/x86_64/librutils.a Path.o; ar rcs lib/x86_64/librmath.a Angle.o; rm *.o
cases:
  fails:
    env:
      CXX: clang++-14
    command: cmake -S . -B build
    then: cmake --build build && build/sceneview
    expect: block
    symptom: undefined reference to .rutils::Path
    names: libc\+\+|stdlib
  fixed:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-stdlib=libc++
    then: cmake --build build && build/sceneview
    expect: pass
  near-miss-only-the-string-free-part:
    env:
      CXX: clang++-14
    files:
      main.cpp: |
        #include <rmath/Angle.h>
        int main() { return rmath::radians(0) != 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/sceneview
    expect: pass

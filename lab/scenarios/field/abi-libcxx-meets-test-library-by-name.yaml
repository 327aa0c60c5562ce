about: The project switches to libc++ with the two-dash spelling of the option. It links a test library by bare
  name, and that archive was built against libstdc++. https://github.com/google/benchmark/issues/74
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(bench CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} --stdlib=libc++")
    link_directories($ENV{HOME}/checks/lib)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE $ENV{HOME}/checks/include)
    target_link_libraries(app checks)
  main.cpp: |
    #include <checks.h>
    int main() { return expect_text("ready"); }
setup: |
  mkdir -p ~/checks/{lib,include}; cd ~/checks
  printf '#include <string>\nint expect_text(const std::string& text);\n' > include/checks.h
  printf '#include <checks.h>\nint expect_text(const std::string& text) { return text.empty(); }\n' > checks.cpp
  g++ -O1 -c -Iinclude checks.cpp; ar rcs lib/libchecks.a checks.o
cases:
  archive-uses-libstdcxx:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .expect_text
    names: libc\+\+
    env:
      CXX: clang++-14
  fixed:
    setup: |
      cd ~/checks; clang++-14 -stdlib=libc++ -O1 -c -Iinclude checks.cpp; ar rcs lib/libchecks.a checks.o
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      CXX: clang++-14
  libcxx-shared-build-beside-it:
    setup: |
      cd ~/checks; clang++-14 -stdlib=libc++ -shared -fPIC -Iinclude checks.cpp -o lib/libchecks.so
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
    env:
      CXX: clang++-14

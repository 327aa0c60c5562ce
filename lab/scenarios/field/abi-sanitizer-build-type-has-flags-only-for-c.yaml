about: A custom build type instruments the C library, but has no C++ flags, so a C++ program links it without the sanitizer
  runtime. After https://github.com/Mbed-TLS/mbedtls/issues/6643
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES C CXX)
    set(CMAKE_C_FLAGS_ASAN "-O1 -fsanitize=address")
    add_library(digest STATIC digest.c)
    add_executable(from_cxx from_cxx.cpp)
    target_link_libraries(from_cxx digest)
  digest.c: |
    int digest(const char *p) { return p[0]; }
  from_cxx.cpp: |
    extern "C" int digest(const char *);
    int main() { return digest(""); }
cases:
  c-only:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Asan
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__asan
    names: asan|sanitiz
  both-languages:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES C CXX)
        set(CMAKE_C_FLAGS_ASAN "-O1 -fsanitize=address")
        set(CMAKE_CXX_FLAGS_ASAN "${CMAKE_C_FLAGS_ASAN}")
        add_library(digest STATIC digest.c)
        add_executable(from_cxx from_cxx.cpp)
        target_link_libraries(from_cxx digest)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Asan
    then: cmake --build build
    expect: pass
  release:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass

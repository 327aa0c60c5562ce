about: An installed static library holds only gcc's link-time code, and the program that uses it is built with clang.
  https://github.com/awslabs/aws-lambda-cpp/issues/128
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(greeter CXX)
    set(CMAKE_CXX_STANDARD 11)
    find_package(fn-runtime REQUIRED)
    include(cmake/Handler.cmake)
    add_handler(greeter src/main.cpp)
  cmake/Handler.cmake: |
    function(add_handler name)
      add_executable(${name} ${ARGN})
      target_link_libraries(${name} PRIVATE Fn::runtime)
      install(TARGETS ${name} DESTINATION bin)
    endfunction()
  src/main.cpp: |
    #include <fn/runtime.h>
    int main() { return fn::serve([] { return 0; }); }
cases:
  clang:
    setup: |
      mkdir -p out/include/fn out/lib/cmake/fn-runtime && cd out
      echo 'namespace fn { int serve(int (*handler)()); }' > include/fn/runtime.h
      echo 'namespace fn { int serve(int (*handler)()) { return handler(); } }' > runtime.cpp
      g++ -O2 -fPIC -flto -fno-fat-lto-objects -c runtime.cpp && gcc-ar rcs lib/libfn-runtime.a runtime.o && rm runtime.cpp runtime.o
      cat > lib/cmake/fn-runtime/fn-runtime-config.cmake <<'END'
      get_filename_component(_fn "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(Fn::runtime STATIC IMPORTED)
      set_target_properties(Fn::runtime PROPERTIES
        IMPORTED_LOCATION "${_fn}/lib/libfn-runtime.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_fn}/include")
      END
    env:
      CXX: clang++-16
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$PROJECT/out
    then: cmake --build build && build/greeter
    expect: block
    symptom: plugin needed to handle lto object|undefined reference to .fn::serve
    names: (?i)\blto\b|flto|link.time|libfn-runtime
  gcc:
    setup: |
      mkdir -p out/include/fn out/lib/cmake/fn-runtime && cd out
      echo 'namespace fn { int serve(int (*handler)()); }' > include/fn/runtime.h
      echo 'namespace fn { int serve(int (*handler)()) { return handler(); } }' > runtime.cpp
      g++ -O2 -fPIC -flto -fno-fat-lto-objects -c runtime.cpp && gcc-ar rcs lib/libfn-runtime.a runtime.o && rm runtime.cpp runtime.o
      cat > lib/cmake/fn-runtime/fn-runtime-config.cmake <<'END'
      get_filename_component(_fn "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(Fn::runtime STATIC IMPORTED)
      set_target_properties(Fn::runtime PROPERTIES
        IMPORTED_LOCATION "${_fn}/lib/libfn-runtime.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_fn}/include")
      END
    env:
      CXX: g++
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$PROJECT/out
    then: cmake --build build && build/greeter
    expect: pass
  clang-with-fat-objects:
    setup: |
      mkdir -p out/include/fn out/lib/cmake/fn-runtime && cd out
      echo 'namespace fn { int serve(int (*handler)()); }' > include/fn/runtime.h
      echo 'namespace fn { int serve(int (*handler)()) { return handler(); } }' > runtime.cpp
      g++ -O2 -fPIC -flto -ffat-lto-objects -c runtime.cpp && gcc-ar rcs lib/libfn-runtime.a runtime.o && rm runtime.cpp runtime.o
      cat > lib/cmake/fn-runtime/fn-runtime-config.cmake <<'END'
      get_filename_component(_fn "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(Fn::runtime STATIC IMPORTED)
      set_target_properties(Fn::runtime PROPERTIES
        IMPORTED_LOCATION "${_fn}/lib/libfn-runtime.a"
        INTERFACE_INCLUDE_DIRECTORIES "${_fn}/include")
      END
    env:
      CXX: clang++-16
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$PROJECT/out
    then: cmake --build build && build/greeter
    expect: pass

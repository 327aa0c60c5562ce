about: A runtime library turns LTO on by default, so clang installs an archive of bitcode. The program that uses it links
  without LTO, and GNU ld cannot read the members. https://github.com/awslabs/aws-lambda-cpp/issues/151
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(handler CXX)
    find_package(fnruntime REQUIRED)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE Fn::fnruntime)
  main.cpp: |
    int serve();
    int main() { return serve(); }
  dep/rt.cpp: |
    int serve() { return 0; }
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(fnruntime CXX)
    option(ENABLE_LTO "Link-time optimisation" ON)
    add_library(fnruntime STATIC rt.cpp)
    set_property(TARGET fnruntime PROPERTY INTERPROCEDURAL_OPTIMIZATION ${ENABLE_LTO})
    install(TARGETS fnruntime EXPORT fnruntime-config)
    install(EXPORT fnruntime-config NAMESPACE Fn:: DESTINATION lib/cmake/fnruntime)
cases:
  consumer-without-lto:
    setup: "cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=Release\
      \ \ncmake --build ../dep-build --target install\nrm -rf ../dep-build dep\n"
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: block
    symptom: file format not recognized
    names: bitcode|LTO|INTERPROCEDURAL
  runtime-without-lto:
    setup: |
      cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=Release -DENABLE_LTO=OFF
      cmake --build ../dep-build --target install
      rm -rf ../dep-build dep
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/app
    expect: pass
  consumer-with-lto:
    setup: "cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_BUILD_TYPE=Release\
      \ \ncmake --build ../dep-build --target install\nrm -rf ../dep-build dep\n"
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON
    then: cmake --build build && build/app
    expect: pass

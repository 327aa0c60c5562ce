about: The precompiled packages of the package manager all use the old string ABI, and the benchmark that links
  one is compiled with the compiler's default, the new one. https://github.com/mapbox/hpp-skel/issues/36
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tilekit LANGUAGES CXX)
    include(${CMAKE_CURRENT_SOURCE_DIR}/cmake/mason.cmake)
    option(WITH_BENCH "Build the benchmarks" ON)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++14 -Wall -Wextra")
    mason_use(stopwatch VERSION 1.2.0)
    include_directories(SYSTEM ${MASON_PACKAGE_stopwatch_INCLUDE_DIRS})
    add_executable(unit-tests test/unit.cpp)
    if(WITH_BENCH)
      file(GLOB BENCH_SOURCES bench/*.cpp)
      add_executable(bench-tests ${BENCH_SOURCES})
      target_link_libraries(bench-tests ${MASON_PACKAGE_stopwatch_STATIC_LIBS})
    endif()
  cmake/mason.cmake: |
    function(mason_use package)
      cmake_parse_arguments(ARG "" "VERSION" "" ${ARGN})
      set(prefix "${CMAKE_SOURCE_DIR}/mason_packages/linux-x86_64/${package}/${ARG_VERSION}")
      set(MASON_PACKAGE_${package}_INCLUDE_DIRS "${prefix}/include" PARENT_SCOPE)
      set(MASON_PACKAGE_${package}_STATIC_LIBS "${prefix}/lib/lib${package}.a" PARENT_SCOPE)
    endfunction()
  test/unit.cpp: |
    #include <string>
    int main() { return std::string("ab").size() != 2; }
  bench/run.cpp: |
    #include <stopwatch.hpp>
    int main() { return stopwatch::enrol("decode") != 6; }
setup: |
  p=mason_packages/linux-x86_64/stopwatch/1.2.0
  mkdir -p $p/include $p/lib
  printf '#include <string>\nnamespace stopwatch { int enrol(const std::string& name); }\n' > $p/include/stopwatch.hpp
  printf '#include <stopwatch.hpp>\nint stopwatch::enrol(const std::string& name) { return name.size(); }\n' > ~/s.cpp
  g++ -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -I$p/include -c ~/s.cpp -o ~/s.o
  ar rcs $p/lib/libstopwatch.a ~/s.o
cases:
  default-abi:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .stopwatch::enrol\(std::__cxx11
    names: CXX11_ABI|string ABI|old ABI|cxx11
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(tilekit LANGUAGES CXX)
        include(${CMAKE_CURRENT_SOURCE_DIR}/cmake/mason.cmake)
        option(WITH_BENCH "Build the benchmarks" ON)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++14 -Wall -Wextra -D_GLIBCXX_USE_CXX11_ABI=0")
        mason_use(stopwatch VERSION 1.2.0)
        include_directories(SYSTEM ${MASON_PACKAGE_stopwatch_INCLUDE_DIRS})
        add_executable(unit-tests test/unit.cpp)
        if(WITH_BENCH)
          file(GLOB BENCH_SOURCES bench/*.cpp)
          add_executable(bench-tests ${BENCH_SOURCES})
          target_link_libraries(bench-tests ${MASON_PACKAGE_stopwatch_STATIC_LIBS})
        endif()
    command: cmake -S . -B build
    then: cmake --build build && build/bench-tests
    expect: pass
  benchmarks-off:
    command: cmake -S . -B build -DWITH_BENCH=OFF
    then: cmake --build build && build/unit-tests
    expect: pass

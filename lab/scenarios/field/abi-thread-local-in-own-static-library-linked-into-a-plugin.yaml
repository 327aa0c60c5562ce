about: The project's own static library has thread-local data and no PIC, and a loadable module links it. https://github.com/DataDog/dd-opentracing-cpp/pull/151
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tracer CXX)
    option(BUILD_PLUGIN "A module for web servers" OFF)
    file(GLOB sources src/*.cpp)
    add_library(tracer-static STATIC ${sources})
    if(BUILD_PLUGIN)
      add_library(tracer_plugin MODULE plugin/load.cpp)
      target_link_libraries(tracer_plugin PRIVATE tracer-static)
    endif()
  src/ids.cpp: |
    #include <random>
    unsigned long next_id() {
      static thread_local std::mt19937_64 source{std::random_device{}()};
      return source();
    }
  plugin/load.cpp: |
    unsigned long next_id();
    extern "C" unsigned long make_tracer() { return next_id(); }
cases:
  plugin:
    command: cmake -S . -B build -DBUILD_PLUGIN=ON
    then: cmake --build build
    expect: block
    symptom: R_X86_64_TPOFF32.*can not be used when making a shared object
    names: PIC|position.independent
  pic-for-all-targets:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(tracer CXX)
        option(BUILD_PLUGIN "A module for web servers" OFF)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
        file(GLOB sources src/*.cpp)
        add_library(tracer-static STATIC ${sources})
        if(BUILD_PLUGIN)
          add_library(tracer_plugin MODULE plugin/load.cpp)
          target_link_libraries(tracer_plugin PRIVATE tracer-static)
        endif()
    command: cmake -S . -B build -DBUILD_PLUGIN=ON
    then: cmake --build build
    expect: pass
  pic-from-the-environment:
    env:
      CXXFLAGS: -fPIC
    command: cmake -S . -B build -DBUILD_PLUGIN=ON
    then: cmake --build build
    expect: pass
  in-a-function-that-is-dropped:
    files:
      src/ids.cpp: |
        #include <random>
        inline unsigned long unused_id() {
          static thread_local std::mt19937_64 source;
          return source();
        }
        unsigned long next_id() { return 1; }
    command: cmake -S . -B build -DBUILD_PLUGIN=ON
    then: cmake --build build
    expect: pass
    may_warn: true

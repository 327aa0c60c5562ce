about: The physics engine turns on interprocedural optimization for its own folder in Release, so clang fills its archive
  with bitcode. The wrapper library links it without LTO and GNU ld cannot read it. https://github.com/amerkoleci/joltc/pull/1
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(physics_c CXX)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_subdirectory(engine/Build)
    add_library(physics_c SHARED src/api.cpp)
    target_link_libraries(physics_c PRIVATE Engine)
  engine/Build/CMakeLists.txt: |
    option(INTERPROCEDURAL_OPTIMIZATION "Link-time optimization in release builds" ON)
    function(SET_INTERPROCEDURAL_OPTIMIZATION)
      if(INTERPROCEDURAL_OPTIMIZATION)
        include(CheckIPOSupported)
        check_ipo_supported(RESULT usable)
        if(usable)
          set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON PARENT_SCOPE)
        endif()
      endif()
    endfunction()
    SET_INTERPROCEDURAL_OPTIMIZATION()
    add_library(Engine STATIC ../Body.cpp)
  engine/Body.cpp: |
    float Integrate(float x, float v) { return x + v / 60; }
  src/api.cpp: |
    float Integrate(float, float);
    extern "C" float PH_Step(float x, float v) { return Integrate(x, v); }
cases:
  release:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: libEngine\.a.*(format not recognized|no index)
    names: LTO|lto|IPO|(?i:interprocedural)|bitcode
  wrapper-uses-ipo-too:
    env:
      CXX: clang++-14
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(physics_c CXX)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
        add_subdirectory(engine/Build)
        SET_INTERPROCEDURAL_OPTIMIZATION()
        add_library(physics_c SHARED src/api.cpp)
        target_link_libraries(physics_c PRIVATE Engine)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  release-with-gcc:
    env:
      CXX: g++
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass

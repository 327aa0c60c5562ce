about: A helper macro skips find_package when a cached variable says that the package was found. A second configure of the
  same build folder therefore never defines the imported target. https://github.com/OPM/opm-common/pull/3175
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(reservoir LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    include(SimFind)
    sim_find(QuadMath)
    add_executable(test_util main.cpp)
    target_link_libraries(test_util PRIVATE ${SIM_LIBRARIES})
  main.cpp: |
    int main() { return 0; }
  cmake/SimFind.cmake: |
    macro(sim_find name)
      if(NOT DEFINED HAVE_${name})
        find_package(${name})
        set(HAVE_${name} ${${name}_FOUND} CACHE INTERNAL "")
      endif()
      if(HAVE_${name})
        list(APPEND SIM_LIBRARIES ${name}::${name})
      endif()
    endmacro()
  cmake/FindQuadMath.cmake: |
    set(QuadMath_FOUND TRUE)
    if(NOT TARGET QuadMath::QuadMath)
      add_library(QuadMath::QuadMath INTERFACE IMPORTED)
      target_link_libraries(QuadMath::QuadMath INTERFACE quadmath)
    endif()
setup: |
  cmake -S . -B build
cases:
  second-configure:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1
    expect: block
    symptom: QuadMath::QuadMath
    names: QuadMath
  fixed:
    files:
      cmake/SimFind.cmake: |
        macro(sim_find name)
          find_package(${name})
          set(HAVE_${name} ${${name}_FOUND} CACHE INTERNAL "")
          if(HAVE_${name})
            list(APPEND SIM_LIBRARIES ${name}::${name})
          endif()
        endmacro()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1
    expect: pass
  new-build-folder:
    command: cmake -S . -B release -DCMAKE_BUILD_TYPE=Release
    then: cmake --build release -j1
    expect: pass

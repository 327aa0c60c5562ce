about: With its OpenMP option on, an OCR engine creates the OpenMP imported target by hand, as old CMake required. FindOpenMP
  of any recent CMake has already made it. https://github.com/tesseract-ocr/tesseract/issues/2847
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.7)
    project(ocr C CXX)
    option(OPENMP_BUILD "Parallel LSTM layers" OFF)
    add_library(libocr src/lstm.cpp)
    if(OPENMP_BUILD)
      find_package(OpenMP QUIET)
      if(OpenMP_FOUND)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${OpenMP_CXX_FLAGS}")
        add_library(OpenMP::OpenMP_CXX INTERFACE IMPORTED)
        target_link_libraries(libocr PUBLIC OpenMP::OpenMP_CXX)
      endif()
    endif()
  src/lstm.cpp: |
    float gate(float x) { return x / (1 + x * x); }
cases:
  openmp-on:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DOPENMP_BUILD=ON
    then: cmake --build build
    expect: block
    symptom: cannot create imported target
    names: (?i)OpenMP::OpenMP_CXX|already (exists|defined)|same name
  creation-guarded:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.7)
        project(ocr C CXX)
        option(OPENMP_BUILD "Parallel LSTM layers" OFF)
        add_library(libocr src/lstm.cpp)
        if(OPENMP_BUILD)
          find_package(OpenMP QUIET)
          if(OpenMP_FOUND)
            set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${OpenMP_CXX_FLAGS}")
            if(NOT TARGET OpenMP::OpenMP_CXX)
              add_library(OpenMP::OpenMP_CXX INTERFACE IMPORTED)
            endif()
            target_link_libraries(libocr PUBLIC OpenMP::OpenMP_CXX)
          endif()
        endif()
    command: cmake -S . -B build -DOPENMP_BUILD=ON
    then: cmake --build build
    expect: pass
  openmp-off:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

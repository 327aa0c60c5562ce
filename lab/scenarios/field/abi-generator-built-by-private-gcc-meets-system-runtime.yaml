about: >
  The compiler is a newer GCC unpacked in a private folder, and nothing tells the loader about its
  libstdc++. The table generator that the build runs is loaded against the system's older one.
  https://github.com/llvm/llvm-project/issues/84752
needs: [gcc-15]
setup: |
  set -e
  # A plain GCC install: the lab's compiler without the specs file that adds a run path.
  g=$LAB/gcc-15; p=$PROJECT/opt/gcc-15; v=$(cd $g && echo lib/gcc/*/*)
  mkdir -p $p/bin $p/$v $p/lib64
  cp -L $g/bin/g++ $p/bin/g++
  ln -s $g/libexec $g/x86_64-conda-linux-gnu $p/
  ln -s $g/$v/* $p/$v/; rm $p/$v/*specs
  ln -s $g/lib/libstdc++.so* $g/lib/libgcc_s.so* $p/lib64/
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(minicc CXX)
    set(CMAKE_CXX_STANDARD 17)
    option(MINICC_STATIC_CXX_STDLIB "Link the C++ library statically" OFF)
    if(MINICC_STATIC_CXX_STDLIB)
      string(APPEND CMAKE_EXE_LINKER_FLAGS " -static-libstdc++")
    endif()
    include(cmake/Tables.cmake)
    add_subdirectory(utils)
    generate_table(opcodes.inc)
    add_executable(minicc main.cpp ${PROJECT_BINARY_DIR}/opcodes.inc)
    target_include_directories(minicc PRIVATE ${PROJECT_BINARY_DIR})
  cmake/Tables.cmake: |
    function(generate_table output)
      add_custom_command(OUTPUT ${output} COMMAND min-tablegen ${output} DEPENDS min-tablegen)
    endfunction()
  utils/CMakeLists.txt: |
    add_executable(min-tablegen tablegen.cpp)
  utils/tablegen.cpp: |
    #include <fstream>
    #include <iostream>
    int main(int, char** argv) {
      std::ofstream(argv[1]) << "enum { Nop, Add };\n";
      std::cout << "wrote " << argv[1] << "\n";
    }
  main.cpp: |
    #include "opcodes.inc"
    int main() { return Nop; }
cases:
  loader-knows-nothing:
    command: &cmd cmake -S . -B build -DCMAKE_CXX_COMPILER=$PROJECT/opt/gcc-15/bin/g++
    then: &run cmake --build build && build/minicc
    expect: block
    symptom: version .GLIBCXX_3\.4\.3\d. not found
    names: (?i)GLIBCXX|libstdc\+\+|LD_LIBRARY_PATH|rpath
  library-path-set:
    env: {LD_LIBRARY_PATH: $PROJECT/opt/gcc-15/lib64}
    command: *cmd
    then: *run
    expect: pass
  runtime-linked-statically:
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=$PROJECT/opt/gcc-15/bin/g++ -DMINICC_STATIC_CXX_STDLIB=ON
    then: *run
    expect: pass

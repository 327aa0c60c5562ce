about: A tool links the static archives of a prebuilt compiler front end. They were made with a newer gcc and call standard library
  functions that this machine's libstdc++ lacks. https://github.com/CastXML/CastXML/issues/39
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(astdump CXX)
    find_package(Front REQUIRED)
    link_directories(${FRONT_LIBRARY_DIRS})
    add_subdirectory(src)
  src/CMakeLists.txt: |
    front_map_components(front_libs Support)
    add_executable(astdump astdump.cxx)
    target_link_libraries(astdump ${front_libs})
  src/astdump.cxx: |
    #include <string>
    void relabel(std::string&, const char*);
    int main() { std::string s = "node"; relabel(s, "x"); }
setup: |
  mkdir -p ~/frontend/{lib,share/front/cmake}
  printf '#include <string>\nvoid relabel(std::string& s, const char* p) { s.replace(1, 2, p); }\n' > ~/number.cpp
  cat > ~/frontend/share/front/cmake/FrontConfig.cmake <<'X'
  get_filename_component(FRONT_LIBRARY_DIRS "${CMAKE_CURRENT_LIST_DIR}/../../../lib" ABSOLUTE)
  function(front_map_components out)
    foreach(part ${ARGN})
      list(APPEND names Front${part})
    endforeach()
    set(${out} ${names} PARENT_SCOPE)
  endfunction()
  X
cases:
  archives-from-gcc-15:
    setup: $LAB/gcc-15/bin/g++ -O2 -std=c++20 -fPIC -c ~/number.cpp -o ~/number.o && ar rcs ~/frontend/lib/libFrontSupport.a ~/number.o
    command: cmake -S . -B build -DFront_DIR=$HOME/frontend/share/front/cmake
    then: cmake --build build
    expect: block
    symptom: undefined reference to .*(_M_replace_cold|std::|__cxa_)
    names: stdc\+\+|GLIBCXX|FrontSupport|newer (gcc|compiler)
  same-compiler:
    setup: $LAB/gcc-15/bin/g++ -O2 -std=c++20 -fPIC -c ~/number.cpp -o ~/number.o && ar rcs ~/frontend/lib/libFrontSupport.a ~/number.o
    env:
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DFront_DIR=$HOME/frontend/share/front/cmake
    then: cmake --build build
    expect: pass
  archives-from-gcc-11:
    setup: g++-11 -O2 -std=c++20 -fPIC -c ~/number.cpp -o ~/number.o && ar rcs ~/frontend/lib/libFrontSupport.a ~/number.o
    command: cmake -S . -B build -DFront_DIR=$HOME/frontend/share/front/cmake
    then: cmake --build build
    expect: pass

about: A static stack-trace library was built without position-independent code, and the compiler links executables as PIE
  by default. https://github.com/jeremy-rifkin/cpptrace/pull/99
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(simu CXX)
    add_library(backtr::backtr STATIC IMPORTED)
    set_target_properties(backtr::backtr PROPERTIES IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/ext/lib/libbacktr.a)
    add_executable(simu main.cpp)
    target_link_libraries(simu PRIVATE backtr::backtr)
  main.cpp: |
    int depth(int);
    int main() { return depth(2) == 0; }
  vendor/trace.cpp: |
    #include <sstream>
    int depth(int n) { std::ostringstream s; s << "frame " << n; return s.str().size(); }
cases:
  no-pic:
    setup: |
      mkdir -p ext/lib
      g++ -O2 -fno-pie -c vendor/trace.cpp -o t.o
      ar rcs ext/lib/libbacktr.a t.o
      rm -r t.o vendor
    command: cmake -S . -B build
    then: cmake --build build && build/simu
    expect: block
    symptom: recompile with -fPIE
    names: \bf?PI[CE]\b|position.independent
  rebuilt-with-pic:
    setup: |
      mkdir -p ext/lib
      g++ -O2 -fPIC -c vendor/trace.cpp -o t.o
      ar rcs ext/lib/libbacktr.a t.o
      rm -r t.o vendor
    command: cmake -S . -B build
    then: cmake --build build && build/simu
    expect: pass
  non-pie-executable:
    setup: |
      mkdir -p ext/lib
      g++ -O2 -fno-pie -c vendor/trace.cpp -o t.o
      ar rcs ext/lib/libbacktr.a t.o
      rm -r t.o vendor
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-no-pie
    then: cmake --build build && build/simu
    expect: pass

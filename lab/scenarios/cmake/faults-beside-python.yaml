about: What a Python brings to a target is only headers and libraries, so the faults of that target still show.
needs:
- debian
- torch-2.11
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX)
    find_package(Python3 REQUIRED COMPONENTS ${PARTS})
    add_library(ext MODULE ext.cpp)
    target_link_libraries(ext PRIVATE Python3::${USE})
  ext.cpp: |
    #include <span>
    int main() { return int(std::span<int>().size()); }
cases:
  no-interpreter-old-standard:
    command: cmake -S . -B build -DPARTS=Development -DUSE=Python -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  no-interpreter-new-standard:
    command: cmake -S . -B build -DPARTS=Development -DUSE=Python -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  numpy-old-standard:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build '-DPARTS=Interpreter;NumPy' -DUSE=NumPy -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  numpy-new-standard:
    env:
      PATH: $LAB/torch-2.11/bin:$PATH
    command: cmake -S . -B build '-DPARTS=Interpreter;NumPy' -DUSE=NumPy -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  embedding-not-asked-for:
    command: cmake -S . -B build '-DPARTS=Interpreter;Development.Module' -DUSE=Python -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: block
    symptom: Python3::Python\s+but the target was not found
    names: Python3::Python
  embedding-asked-for:
    command: cmake -S . -B build '-DPARTS=Interpreter;Development' -DUSE=Python -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  only-a-module:
    command: cmake -S . -B build '-DPARTS=Interpreter;Development.Module' -DUSE=Module -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass

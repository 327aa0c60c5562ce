about: What FindLAPACK and FindPython find is not fully known, and that must not hide another fault.
needs:
- debian
cases:
  standard-beside-lapack:
    files:
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        find_package(LAPACK REQUIRED)
        add_executable(app app.cc)
        target_link_libraries(app ${LAPACK_LIBRARIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: span
    names: '20'
  standard-beside-its-target:
    files:
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        find_package(LAPACK REQUIRED)
        add_executable(app app.cc)
        target_link_libraries(app LAPACK::LAPACK)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: span
    names: '20'
  standard-is-set:
    files:
      app.cc: |
        #include <span>
        int main() { return std::span<int>().size(); }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        find_package(LAPACK REQUIRED)
        set(CMAKE_CXX_STANDARD 20)
        add_executable(app app.cc)
        target_link_libraries(app ${LAPACK_LIBRARIES})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  call-beside-python:
    files:
      app.cc: |
        #include <zlib.h>
        int main() { return zlibCompileFlags() == 0; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(Python3_EXECUTABLE /usr/bin/python3)
        find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
        add_executable(app app.cc)
        target_link_libraries(app Python3::Python)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: zlibCompileFlags
  call-is-linked:
    files:
      app.cc: |
        #include <zlib.h>
        int main() { return zlibCompileFlags() == 0; }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app C CXX)
        set(Python3_EXECUTABLE /usr/bin/python3)
        find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
        add_executable(app app.cc)
        target_link_libraries(app Python3::Python z)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

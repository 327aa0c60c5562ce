about: A stack-trace library was installed by a CMake that predates file sets, which took the FILE_SET keywords for more include
  folders. The installed target names folders that do not exist, and a blank consumer fails. https://github.com/jeremy-rifkin/cpptrace/issues/269
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(untitled LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(backtrail REQUIRED)
    add_executable(untitled main.cpp)
    target_link_libraries(untitled backtrail::backtrail)
  main.cpp: |
    #include <backtrail.hpp>
    int main() { return depth(); }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(backtrail CXX)
    add_library(backtrail STATIC trail.cpp)
    install(FILES backtrail.hpp DESTINATION include)
    install(TARGETS backtrail EXPORT backtrail-targets
      ARCHIVE DESTINATION lib
      INCLUDES DESTINATION include
      FILE_SET CXX_MODULES DESTINATION include)
    install(EXPORT backtrail-targets FILE backtrail-config.cmake NAMESPACE backtrail:: DESTINATION lib/cmake/backtrail)
  upstream/backtrail.hpp: |
    int depth();
  upstream/trail.cpp: |
    int depth() { return 0; }
cases:
  installed-by-old-cmake:
    setup: |
      $LAB/cmake-3.16/bin/cmake -S upstream -B ~/b -DCMAKE_INSTALL_PREFIX=$HOME/local
      $LAB/cmake-3.16/bin/cmake --build ~/b --target install
      rm -r upstream
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: block
    symptom: includes non-existent\s+path
    names: FILE_SET|INTERFACE_INCLUDE_DIRECTORIES|non-existent|not exist
  file-set-left-out:
    files:
      upstream/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(backtrail CXX)
        add_library(backtrail STATIC trail.cpp)
        install(FILES backtrail.hpp DESTINATION include)
        install(TARGETS backtrail EXPORT backtrail-targets
          ARCHIVE DESTINATION lib
          INCLUDES DESTINATION include)
        install(EXPORT backtrail-targets FILE backtrail-config.cmake NAMESPACE backtrail:: DESTINATION lib/cmake/backtrail)
    setup: |
      $LAB/cmake-3.16/bin/cmake -S upstream -B ~/b -DCMAKE_INSTALL_PREFIX=$HOME/local
      $LAB/cmake-3.16/bin/cmake --build ~/b --target install
      rm -r upstream
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/untitled
    expect: pass
  installed-by-newer-cmake:
    setup: |
      cmake -S upstream -B ~/b -DCMAKE_INSTALL_PREFIX=$HOME/local
      cmake --build ~/b --target install
      rm -r upstream
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build && build/untitled
    expect: pass

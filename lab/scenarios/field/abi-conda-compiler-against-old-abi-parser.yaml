about: The tests are built by the compiler from conda, with the new string ABI. The parser library they link has only the
  old one. https://github.com/schrodinger/coordgenlibs/issues/115
needs:
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.2)
    project(depict)
    set(CMAKE_CXX_STANDARD 11)
    set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
    option(DEPICT_BUILD_TESTS "Build the tests" ON)
    file(GLOB SOURCES "*.cpp")
    add_library(depict SHARED ${SOURCES})
    if(DEPICT_BUILD_TESTS)
      include(DepictHelpers)
      locate_molreader()
      include_directories(${molreader_INCLUDE_DIRS})
      add_subdirectory(test)
    endif()
  cmake/DepictHelpers.cmake: |
    function(locate_molreader)
      find_path(molreader_INCLUDE_DIRS molreader/Reader.hpp HINTS ${molreader_DIR} PATH_SUFFIXES include)
      find_library(molreader_LIBRARIES NAMES molreader HINTS ${molreader_DIR} PATH_SUFFIXES lib)
      if(NOT molreader_LIBRARIES)
        message(FATAL_ERROR "molreader is missing")
      endif()
    endfunction()
  test/CMakeLists.txt: |
    add_executable(test_depict test_depict.cpp)
    target_link_libraries(test_depict depict ${molreader_LIBRARIES})
  test/test_depict.cpp: |
    #include <molreader/Reader.hpp>
    int main() { return mol::Reader("a.mol").size; }
  layout.cpp: |
    int rings() { return 6; }
  site/include/molreader/Reader.hpp: |
    #include <string>
    namespace mol { struct Reader { explicit Reader(const std::string& file); int size; }; }
  site/reader.cpp: |
    #include <molreader/Reader.hpp>
    mol::Reader::Reader(const std::string& f) : size(f.empty()) {}
setup: |
  mv site .. && mkdir ../site/lib
cases:
  failing:
    command: cmake -S . -B build -Dmolreader_DIR=$PROJECT/../site
    then: cmake --build build
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    setup: |
      cd ../site && g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Iinclude reader.cpp -o lib/libmolreader.so
    symptom: undefined reference to .mol::Reader::Reader.std::__cxx11
    names: CXX11_ABI|\bABI\b
    expect: block
  fixed:
    command: cmake -S . -B build -Dmolreader_DIR=$PROJECT/../site
    then: cmake --build build
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
    setup: |
      cd ../site && g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -Iinclude reader.cpp -o lib/libmolreader.so
    expect: pass
  old-library-with-matching-cxxflags:
    command: cmake -S . -B build -Dmolreader_DIR=$PROJECT/../site
    then: cmake --build build
    env:
      CC: $LAB/gcc-13/bin/gcc
      CXX: $LAB/gcc-13/bin/g++
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    setup: |
      cd ../site && g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Iinclude reader.cpp -o lib/libmolreader.so
    expect: pass

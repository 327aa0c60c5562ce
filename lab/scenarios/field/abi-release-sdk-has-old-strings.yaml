about: The released SDK was compiled with the old string ABI, and its package file does not say so. After https://github.com/lief-project/LIEF/issues/683
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(inspect CXX)
    find_package(binfmt REQUIRED COMPONENTS STATIC)
    add_subdirectory(tools)
  tools/CMakeLists.txt: |
    add_library(loader STATIC loader.cpp)
    target_link_libraries(loader PRIVATE binfmt::binfmt)
    add_executable(inspect main.cpp)
    target_link_libraries(inspect PRIVATE loader)
  tools/loader.cpp: |
    #include <binfmt.hpp>
    int load(const char* path) { return binfmt::sections(path); }
  tools/main.cpp: |
    int load(const char*);
    int main() { return load(""); }
  sdk/include/binfmt.hpp: |
    #include <string>
    namespace binfmt { int sections(const std::string& path); }
  sdk/share/binfmt/cmake/binfmtConfig.cmake: |
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(binfmt::binfmt STATIC IMPORTED)
    set_target_properties(binfmt::binfmt PROPERTIES
      IMPORTED_LOCATION "${_root}/lib64/libbinfmt.a"
      INTERFACE_INCLUDE_DIRECTORIES "${_root}/include")
cases:
  old-sdk:
    setup: |
      mkdir -p sdk/lib64
      echo 'int binfmt::sections(const std::string& path) { return path.size(); }' |
        g++ -xc++ -include sdk/include/binfmt.hpp -D_GLIBCXX_USE_CXX11_ABI=0 -fPIC -c - -o parser.o
      ar rcs sdk/lib64/libbinfmt.a parser.o && rm parser.o
    command: cmake -S . -B build -Dbinfmt_ROOT=$PROJECT/sdk
    then: cmake --build build
    expect: block
    symptom: undefined reference to .binfmt::sections
    names: ABI
  rebuilt-sdk:
    setup: |
      mkdir -p sdk/lib64
      echo 'int binfmt::sections(const std::string& path) { return path.size(); }' |
        g++ -xc++ -include sdk/include/binfmt.hpp -D_GLIBCXX_USE_CXX11_ABI=1 -fPIC -c - -o parser.o
      ar rcs sdk/lib64/libbinfmt.a parser.o && rm parser.o
    command: cmake -S . -B build -Dbinfmt_ROOT=$PROJECT/sdk
    then: cmake --build build
    expect: pass
  only-the-caller-uses-old-strings:
    files:
      tools/CMakeLists.txt: |
        add_library(loader STATIC loader.cpp)
        target_link_libraries(loader PRIVATE binfmt::binfmt)
        target_compile_definitions(loader PRIVATE _GLIBCXX_USE_CXX11_ABI=0)
        add_executable(inspect main.cpp)
        target_link_libraries(inspect PRIVATE loader)
    setup: |
      mkdir -p sdk/lib64
      echo 'int binfmt::sections(const std::string& path) { return path.size(); }' |
        g++ -xc++ -include sdk/include/binfmt.hpp -D_GLIBCXX_USE_CXX11_ABI=0 -fPIC -c - -o parser.o
      ar rcs sdk/lib64/libbinfmt.a parser.o && rm parser.o
    command: cmake -S . -B build -Dbinfmt_ROOT=$PROJECT/sdk
    then: cmake --build build
    expect: pass

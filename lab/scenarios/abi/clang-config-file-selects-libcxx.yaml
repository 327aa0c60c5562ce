about: A toolchain file passes Clang a configuration file that selects libc++; a find module links a libstdc++ build.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(chat CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Tok REQUIRED)
    add_executable(chat main.cc)
    target_link_libraries(chat PRIVATE Tok::Tok)
  cmake/FindTok.cmake: |
    find_path(Tok_INCLUDE_DIR tok.h)
    find_library(Tok_LIBRARY tok)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Tok DEFAULT_MSG Tok_LIBRARY Tok_INCLUDE_DIR)
    add_library(Tok::Tok UNKNOWN IMPORTED)
    set_target_properties(Tok::Tok PROPERTIES IMPORTED_LOCATION ${Tok_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${Tok_INCLUDE_DIR})
  cmake/clang.cmake: |
    set(CMAKE_CXX_COMPILER clang++-14)
    set(CMAKE_CXX_FLAGS_INIT "--config ${CMAKE_CURRENT_LIST_DIR}/house.cfg")
  cmake/house.cfg: |
    # House defaults
    -fno-omit-frame-pointer
    -stdlib=libc++
  sdk/include/tok.h: |
    #include <string>
    int count_tokens(const std::string& text);
  main.cc: |
    #include <tok.h>
    int main() { return count_tokens(""); }
setup: |
  mkdir -p sdk/lib
  printf '#include <tok.h>\nint count_tokens(const std::string& t) { return t.size(); }\n' > ~/tok.cc
  g++ -O2 -shared -fPIC -Isdk/include ~/tok.cc -o sdk/lib/libtok.so
cases:
  config-file-says-libcxx:
    env:
      Tok_ROOT: $PROJECT/sdk
    command: cmake -S . -B build --toolchain cmake/clang.cmake
    then: cmake --build build
    expect: block
    symptom: undefined reference to .count_tokens.std::__1
    names: libc\+\+|stdlib
  library-built-with-libcxx:
    env:
      Tok_ROOT: $PROJECT/sdk
    setup: |
      clang++-14 -stdlib=libc++ -O2 -shared -fPIC -Isdk/include ~/tok.cc -o sdk/lib/libtok.so
    command: cmake -S . -B build --toolchain cmake/clang.cmake
    then: cmake --build build
    expect: pass
  later-flag-restores-libstdcxx:
    env:
      Tok_ROOT: $PROJECT/sdk
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.21)
        project(chat CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Tok REQUIRED)
        string(APPEND CMAKE_CXX_FLAGS " -stdlib=libstdc++")
        add_executable(chat main.cc)
        target_link_libraries(chat PRIVATE Tok::Tok)
    command: cmake -S . -B build --toolchain cmake/clang.cmake
    then: cmake --build build
    expect: pass

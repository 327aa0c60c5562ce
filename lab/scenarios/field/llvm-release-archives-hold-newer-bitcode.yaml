about: A binding library links the static archives of a downloaded release, which hold LTO bitcode of a newer LLVM than the system's
  linker can read. https://github.com/dotnet/ClangSharp/pull/791
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bindings CXX)
    set(PATH_TO_RELEASE "" CACHE PATH "Unpacked release")
    find_package(Front REQUIRED CONFIG PATHS ${PATH_TO_RELEASE} NO_DEFAULT_PATH)
    add_library(bindings SHARED bindings.cpp)
    target_link_libraries(bindings PRIVATE frontOptions)
  bindings.cpp: |
    int count_options(const char*);
    extern "C" int bindings_count(const char* s) { return count_options(s); }
  release/lib/cmake/front/FrontConfig.cmake: |
    get_filename_component(_lib "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
    add_library(frontOptions STATIC IMPORTED)
    set_target_properties(frontOptions PROPERTIES IMPORTED_LOCATION "${_lib}/libfrontOptions.a")
cases:
  old-linker:
    setup: |
      mkdir -p release/lib && cd release/lib
      echo 'int count_options(const char* s) { int n = 0; for (; *s; ++s) n += *s == 45; return n; }' > o.cpp
      clang++-19 -O2 -fPIC -flto=thin -c o.cpp
      llvm-ar-19 rcs libfrontOptions.a o.o && rm o.cpp o.o
    command: cmake -S . -B build -DPATH_TO_RELEASE=$PROJECT/release -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: block
    symptom: 'Producer: ''LLVM19.*Reader: ''LLVM 14|Invalid summary version'
    names: bitcode|LTO|libfrontOptions|LLVM.{0,3}19
  reader-of-the-release:
    setup: |
      mkdir -p release/lib && cd release/lib
      echo 'int count_options(const char* s) { int n = 0; for (; *s; ++s) n += *s == 45; return n; }' > o.cpp
      clang++-19 -O2 -fPIC -flto=thin -c o.cpp
      llvm-ar-19 rcs libfrontOptions.a o.o && rm o.cpp o.o
    command: cmake -S . -B build -DPATH_TO_RELEASE=$PROJECT/release -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_SHARED_LINKER_FLAGS=-flto=thin
    then: cmake --build build
    expect: pass
  native-archives:
    setup: |
      mkdir -p release/lib && cd release/lib
      echo 'int count_options(const char* s) { int n = 0; for (; *s; ++s) n += *s == 45; return n; }' > o.cpp
      clang++-19 -O2 -fPIC -c o.cpp
      llvm-ar-19 rcs libfrontOptions.a o.o && rm o.cpp o.o
    command: cmake -S . -B build -DPATH_TO_RELEASE=$PROJECT/release -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build
    expect: pass

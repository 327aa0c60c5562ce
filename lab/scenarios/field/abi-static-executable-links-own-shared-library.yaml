about: The user asks for both kinds of library and for -static executables. The program always links the shared library when there is
  one. https://github.com/qpdf/qpdf/issues/1058
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pagetool CXX)
    option(BUILD_SHARED_LIBS "Shared library" ON)
    option(BUILD_STATIC_LIBS "Static library" ON)
    add_subdirectory(libpage)
    add_executable(pagetool main.cc)
    target_link_libraries(pagetool libpage)
  libpage/CMakeLists.txt: |
    add_library(page_objects OBJECT page.cc)
    set_target_properties(page_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(BUILD_SHARED_LIBS)
      add_library(libpage SHARED $<TARGET_OBJECTS:page_objects>)
      set(ARCHIVE libpage_static)
    else()
      set(ARCHIVE libpage)
    endif()
    if(BUILD_STATIC_LIBS)
      add_library(${ARCHIVE} STATIC $<TARGET_OBJECTS:page_objects>)
    endif()
  libpage/page.cc: |
    int pages() { return 0; }
  main.cc: |
    int pages();
    int main() { return pages(); }
cases:
  failing:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static -DBUILD_SHARED_LIBS=ON -DBUILD_STATIC_LIBS=ON
    then: cmake --build build && build/pagetool
    expect: block
    symptom: attempted static link of dynamic object
    names: -static|BUILD_SHARED_LIBS|static(ally)? link
  fixed:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static -DBUILD_SHARED_LIBS=OFF -DBUILD_STATIC_LIBS=ON
    then: cmake --build build && build/pagetool
    expect: pass
  only-the-runtime-is-static:
    command: cmake -S . -B build -DCMAKE_EXE_LINKER_FLAGS=-static-libstdc++ -DBUILD_SHARED_LIBS=ON -DBUILD_STATIC_LIBS=ON
    then: cmake --build build && build/pagetool
    expect: pass

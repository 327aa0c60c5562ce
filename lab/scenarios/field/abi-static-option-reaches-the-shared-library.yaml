about: A packager turns on an option named STATIC, expecting archives next to the shared libraries. It adds -static to every
  link, also to that of the shared library. https://github.com/ggml-org/llama.cpp/issues/7301
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(lm C CXX)
    option(BUILD_SHARED_LIBS "Shared libraries" OFF)
    option(LM_STATIC "Link statically" OFF)
    if(NOT MSVC)
      if(LM_STATIC)
        add_link_options(-static)
      endif()
    endif()
    add_library(tensor OBJECT tensor.c)
    add_library(lm lm.cpp)
    target_link_libraries(lm PUBLIC tensor)
    if(BUILD_SHARED_LIBS)
      set_target_properties(tensor PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
    add_executable(chat chat.cpp)
    target_link_libraries(chat PRIVATE lm)
  tensor.c: |
    int tensor_rank(void) { return 4; }
  lm.cpp: |
    #include <string>
    extern "C" int tensor_rank();
    std::string describe() { return std::to_string(tensor_rank()); }
  chat.cpp: |
    #include <string>
    std::string describe();
    int main() { return describe() != "4"; }
cases:
  static-and-shared:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DLM_STATIC=ON
    then: cmake --build build
    expect: block
    symptom: __TMC_END__|crtbeginT|static link of dynamic object
    names: -static|LM_STATIC
  shared-only:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON -DLM_STATIC=OFF
    then: cmake --build build && build/chat
    expect: pass
  static-only:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF -DLM_STATIC=ON
    then: cmake --build build && build/chat
    expect: pass

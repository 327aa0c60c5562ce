about: An imported archive says that it is C++, which does not count in a project that has not enabled that language.
needs:
- debian
files:
  app.c: |
    int width(const char *text);
    int main(void) { return width(""); }
setup: |
  cd ~ && printf '#include <string>\nextern "C" int width(const char *text) { return std::string(text).size(); }\n' > text.cc
  g++ -c text.cc && ar rcs libtext.a text.o
cases:
  only-c:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_library(Text::text STATIC IMPORTED)
        set_target_properties(Text::text PROPERTIES IMPORTED_LOCATION $ENV{HOME}/libtext.a IMPORTED_LINK_INTERFACE_LANGUAGES CXX)
        add_executable(app app.c)
        target_link_libraries(app Text::text)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(std::|operator|__gxx)
    names: C\+\+|CXX
  enabled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_library(Text::text STATIC IMPORTED)
        set_target_properties(Text::text PROPERTIES IMPORTED_LOCATION $ENV{HOME}/libtext.a IMPORTED_LINK_INTERFACE_LANGUAGES CXX)
        add_executable(app app.c)
        target_link_libraries(app Text::text)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  runtime-is-named:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C)
        add_library(Text::text STATIC IMPORTED)
        set_target_properties(Text::text PROPERTIES IMPORTED_LOCATION $ENV{HOME}/libtext.a IMPORTED_LINK_INTERFACE_LANGUAGES CXX)
        add_executable(app app.c)
        target_link_libraries(app Text::text stdc++)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

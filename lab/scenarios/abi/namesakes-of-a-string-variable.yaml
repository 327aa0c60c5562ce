about: A library of the old string ABI has a std::string variable, and the program only has something else of that name.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE sdk)
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libwire.so)
  sdk/wire.h: |
    #include <string>
    namespace wire { extern std::string name; int version(); }
  sdk/wire.cpp: |
    #include "wire.h"
    std::string wire::name;
    int wire::version() { return 0; }
cases:
  parameter-with-attached-ampersand:
    files:
      main.cpp: |
        #include "wire.h"
        int len(const std::string &name) { return name.size(); }
        int main() { return wire::version() + len(""); }
    setup: |
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC sdk/wire.cpp -o sdk/libwire.so && rm sdk/wire.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  member-declared-in-a-header:
    files:
      main.cpp: |
        #include "wire.h"
        #include "user.h"
        int User::length() const { return name.size(); }
        int main() { return wire::version() + User().length(); }
      user.h: |
        #include <string>
        struct User { std::string name; int length() const; };
    setup: |
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC sdk/wire.cpp -o sdk/libwire.so && rm sdk/wire.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  own-variable-in-another-namespace:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE sdk)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/libwire.so)
        target_sources(app PRIVATE d.cpp)
      main.cpp: |
        #include "wire.h"
        #include "c.h"
        int main() { return wire::version()+cfg::name.size(); }
      c.h: |
        #include <string>
        namespace cfg { extern std::string name; }
      d.cpp: |
        #include "c.h"
        std::string cfg::name;
    setup: |
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC sdk/wire.cpp -o sdk/libwire.so && rm sdk/wire.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  only-cast-to-void:
    files:
      main.cpp: |
        #include "wire.h"
        int main() { (void)wire::name; return wire::version(); }
    setup: |
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC sdk/wire.cpp -o sdk/libwire.so && rm sdk/wire.cpp
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass

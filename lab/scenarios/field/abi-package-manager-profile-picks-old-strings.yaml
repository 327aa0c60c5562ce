about: A package manager's profile selects the old string ABI, and its generated toolchain file applies that to
  the project, which also links a library built with the compiler's default. https://github.com/worldforge/ember/issues/34
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(client CXX)
    find_library(WORLD_LIBRARY world)
    find_path(WORLD_INCLUDE world.h)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE ${WORLD_INCLUDE})
    target_link_libraries(app PRIVATE ${WORLD_LIBRARY})
  deps/toolchain.cmake: |
    # Written by the package manager from the user's profile.
    add_compile_definitions(_GLIBCXX_USE_CXX11_ABI=0)
    list(PREPEND CMAKE_PREFIX_PATH "$ENV{HOME}/system")
  main.cpp: |
    #include <world.h>
    int main() { return enter("harbour"); }
setup: |
  mkdir -p ~/system/{lib,include}; cd ~/system
  printf '#include <string>\nint enter(const std::string& place);\n' > include/world.h
  printf '#include <world.h>\nint enter(const std::string& place) { return place.empty(); }\n' > world.cpp
  g++ -shared -fPIC -Iinclude world.cpp -o lib/libworld.so
cases:
  old-profile:
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=deps/toolchain.cmake
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .enter
    names: CXX11_ABI|string ABI
  fixed:
    files:
      deps/toolchain.cmake: |
        # Written by the package manager from the user's profile.
        add_compile_definitions(_GLIBCXX_USE_CXX11_ABI=1)
        list(PREPEND CMAKE_PREFIX_PATH "$ENV{HOME}/system")
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=deps/toolchain.cmake
    then: cmake --build build && build/app
    expect: pass
  library-built-by-the-same-profile:
    setup: |
      cd ~/system; g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iinclude world.cpp -o lib/libworld.so
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=deps/toolchain.cmake
    then: cmake --build build && build/app
    expect: pass

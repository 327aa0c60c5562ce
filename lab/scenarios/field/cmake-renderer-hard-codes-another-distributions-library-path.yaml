about: A game's renderer links a utility library by its Debian path, and this machine keeps that library elsewhere.
  https://github.com/GrangerHub/tremulous/issues/32
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(skirmish C)
    option(BUILD_CLIENT "The graphical client" ON)
    add_subdirectory(src/server)
    if(BUILD_CLIENT)
      add_subdirectory(src/render)
    endif()
  src/server/CMakeLists.txt: |
    add_executable(dedicated main.c)
  src/server/main.c: |
    int main(void) { return 0; }
  src/render/CMakeLists.txt: |
    add_library(render_legacy SHARED draw.c)
    if(APPLE)
      set(RENDER_SYSTEM_LIBS "-framework OpenGL")
    else()
      set(RENDER_SYSTEM_LIBS m /usr/lib/x86_64-linux-gnu/libtessel.so)
    endif()
    target_link_libraries(render_legacy ${RENDER_SYSTEM_LIBS})
  src/render/draw.c: |
    int tessel_begin(void);
    int draw(void) { return tessel_begin(); }
setup: |
  mkdir -p ~/usr/lib
  echo 'int tessel_begin(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/usr/lib/libtessel.so
cases:
  path-of-another-distribution:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libtessel
    names: tessel|RENDER_SYSTEM_LIBS
  library-is-searched-for:
    files:
      src/render/CMakeLists.txt: |
        add_library(render_legacy SHARED draw.c)
        if(APPLE)
          set(RENDER_SYSTEM_LIBS "-framework OpenGL")
        else()
          find_library(TESSEL_LIBRARY tessel)
          set(RENDER_SYSTEM_LIBS m ${TESSEL_LIBRARY})
        endif()
        target_link_libraries(render_legacy ${RENDER_SYSTEM_LIBS})
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  server-only:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build -DBUILD_CLIENT=OFF
    then: cmake --build build
    expect: pass

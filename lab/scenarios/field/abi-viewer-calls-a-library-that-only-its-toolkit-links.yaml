about: A viewer calls the display library directly but links only the window toolkit that depends on it, which current
  linkers refuse. https://github.com/BIC-MNI/minc-toolkit/issues/46
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(Viewer C)
    find_path(WINKIT_INCLUDE_DIR winkit.h)
    find_library(WINKIT_LIBRARY winkit)
    include_directories(${WINKIT_INCLUDE_DIR})
    add_executable(Viewer viewer.c)
    target_link_libraries(Viewer ${WINKIT_LIBRARY} m)
  viewer.c: |
    #include <winkit.h>
    #include <xdisplay.h>
    int main(void) { return winkit_init() + xdisplay_flush(); }
setup: |
  mkdir -p ~/usr/lib
  echo 'int xdisplay_flush(void){return 0;}' | gcc -xc -shared -fPIC - -xnone -Wl,-soname,libxdisplay.so -o ~/usr/lib/libxdisplay.so
  mkdir -p ~/usr/lib
  echo 'int xdisplay_flush(void); int winkit_init(void){return xdisplay_flush();}' | gcc -xc -shared -fPIC - -xnone -L$HOME/usr/lib -lxdisplay -Wl,-rpath,$HOME/usr/lib -o ~/usr/lib/libwinkit.so
  mkdir -p ~/usr/include && cat > ~/usr/include/winkit.h <<'END'
  int winkit_init(void);
  END
  mkdir -p ~/usr/include && cat > ~/usr/include/xdisplay.h <<'END'
  int xdisplay_flush(void);
  END
cases:
  indirect-only:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: DSO missing from command line
    names: xdisplay
  display-library-linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(Viewer C)
        find_path(WINKIT_INCLUDE_DIR winkit.h)
        find_library(WINKIT_LIBRARY winkit)
        include_directories(${WINKIT_INCLUDE_DIR})
        add_executable(Viewer viewer.c)
        find_library(XDISPLAY_LIBRARY xdisplay)
        target_link_libraries(Viewer ${WINKIT_LIBRARY} ${XDISPLAY_LIBRARY} m)
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  linker-follows-dependencies:
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
      LDFLAGS: -Wl,--copy-dt-needed-entries
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

about: A dependency lives in a custom prefix and the client includes its header with the folder's name in front,
  which only works when the prefix's include folder is a default one. The .pc file's content is inferred. https://github.com/haiwen/seafile-client/issues/1254
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(sync-applet CXX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(LIBDRIVE REQUIRED libdrive>=1.0)
    include_directories(${PROJECT_SOURCE_DIR}/src ${LIBDRIVE_INCLUDE_DIRS})
    link_directories(${LIBDRIVE_LIBRARY_DIRS})
    add_executable(sync-applet src/main.cpp)
    target_link_libraries(sync-applet ${LIBDRIVE_LIBRARIES})
  src/main.cpp: |
    #include <drive/drive-error.h>
    int main() { return drive_last_error(); }
setup: |
  mkdir -p ~/opt/lib
  echo 'int drive_last_error(void){return 0;}' | gcc -xc -shared -fPIC - -xnone  -o ~/opt/lib/libdrive.so
  mkdir -p ~/opt/include/drive && cat > ~/opt/include/drive/drive-error.h <<'END'
  extern "C" int drive_last_error();
  END
  mkdir -p ~/opt/lib/pkgconfig && cat > ~/opt/lib/pkgconfig/libdrive.pc <<'END'
  prefix=@P@
  includedir=${prefix}/include
  Name: libdrive
  Description: stand-in
  Version: 1.2
  Cflags: -I${includedir}/drive
  Libs: -L${prefix}/lib -ldrive
  END
  sed -i "s|@P@|$HOME/opt|" ~/opt/lib/pkgconfig/libdrive.pc
cases:
  custom-prefix:
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'drive/drive-error.h: No such file'
    names: drive
  include-folder-added:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(sync-applet CXX)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(LIBDRIVE REQUIRED libdrive>=1.0)
        include_directories(${PROJECT_SOURCE_DIR}/src ${LIBDRIVE_INCLUDE_DIRS} ${LIBDRIVE_INCLUDEDIR})
        link_directories(${LIBDRIVE_LIBRARY_DIRS})
        add_executable(sync-applet src/main.cpp)
        target_link_libraries(sync-applet ${LIBDRIVE_LIBRARIES})
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  prefix-in-the-compilers-environment:
    env:
      PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig
      CPLUS_INCLUDE_PATH: $HOME/opt/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

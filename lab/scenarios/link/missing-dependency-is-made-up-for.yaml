about: A prebuilt library behind a shared library of the build lacks a dependency, and the program's link succeeds all the same.
needs:
- debian
setup: |
  mkdir -p ~/v/{lib,include} ~/drv && cd ~/drv
  echo 'int drv_open(void) { return 0; }' | gcc -shared -fPIC -xc - -Wl,-soname,libdrv.so.1 -o libdrv.so.1
  echo 'int drv_open(void); int vendor_run(void) { return drv_open(); }' | gcc -shared -fPIC -xc - -xnone ./libdrv.so.1 -Wl,-soname,libvendor.so -o ~/v/lib/libvendor.so
  echo 'int vendor_run(void);' > ~/v/include/vendor.h
cases:
  program-defines-the-symbols:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_library(core SHARED core.c)
        target_include_directories(core PRIVATE $ENV{HOME}/v/include)
        target_link_libraries(core PRIVATE $ENV{HOME}/v/lib/libvendor.so)
        add_executable(app  app.c)
        target_link_libraries(app core)
        target_sources(app PRIVATE s.c)
      core.c: |
        #include <vendor.h>
        int core(void) { return vendor_run(); }
      app.c: |
        int core(void);
        int main(void) { return core(); }
      s.c: |
        int drv_open(void) { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    may_warn: true
    expect: pass
  post-build-step-copies-the-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_library(core SHARED core.c)
        target_include_directories(core PRIVATE $ENV{HOME}/v/include)
        target_link_libraries(core PUBLIC $ENV{HOME}/v/lib/libvendor.so)
        add_executable(app  app.c)
        target_link_libraries(app core)
        add_custom_command(TARGET core POST_BUILD COMMAND cp $ENV{HOME}/drv/libdrv.so.1 ${CMAKE_BINARY_DIR})
      core.c: |
        #include <vendor.h>
        int core(void) { return vendor_run(); }
      app.c: |
        int core(void);
        int main(void) { return core(); }
    command: cmake -S . -B build
    then: cmake --build build
    may_warn: true
    expect: pass

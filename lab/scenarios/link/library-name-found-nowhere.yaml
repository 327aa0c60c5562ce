about: >
  A library is linked by its bare name, and is in no folder that the linker searches.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gauge C)
    add_executable(gauge main.c)
    target_link_libraries(gauge PRIVATE ${BEFORE} sensor ${AFTER})
  main.c: |
    int sensor_read(void);
    int main(void) { return sensor_read(); }
  sensor.c: |
    int sensor_read(void) { return 0; }
setup: |
  mkdir -p ~/host ~/arm ~/runtime
  cc -shared -fPIC sensor.c -o ~/host/libsensor.so
  cp ~/host/libsensor.so ~/runtime/libsensor.so.1
  clang-14 --target=aarch64-linux-gnu -fuse-ld=lld -nostdlib -shared -fPIC sensor.c -o ~/arm/libsensor.so
cases:
  nowhere: &broken
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: cannot find -lsensor
    names: sensor
  only-on-the-loader-path:
    <<: *broken
    env: {LD_LIBRARY_PATH: $HOME/host}
  only-the-versioned-file:
    <<: *broken
    env: {LDFLAGS: -L$HOME/runtime}
  only-for-another-processor:
    <<: *broken
    env: {LDFLAGS: -L$HOME/arm}
  only-shared-and-wanted-static:
    <<: *broken
    command: cmake -S . -B build "-DBEFORE=-L$HOME/host;-Wl,-Bstatic" -DAFTER=-Wl,-Bdynamic
  library-path: &healthy
    env: {LIBRARY_PATH: $HOME/host}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  other-processor-is-skipped:
    <<: *healthy
    env: {LDFLAGS: -L$HOME/arm -L $HOME/host}
  folder-goes-straight-to-the-linker:
    <<: *healthy
    env: {LDFLAGS: "-Wl,-L,$HOME/host"}
  built-by-a-target-of-another-name:
    <<: *healthy
    env: {}
    setup: |
      cat >> CMakeLists.txt <<'END'
      add_library(driver STATIC sensor.c)
      set_target_properties(driver PROPERTIES OUTPUT_NAME sensor)
      target_link_directories(gauge PRIVATE ${CMAKE_BINARY_DIR})
      add_dependencies(gauge driver)
      END
  target-is-left-out:
    <<: *broken
    files:
      sensor/CMakeLists.txt: |
        add_library(sensor STATIC ../sensor.c)

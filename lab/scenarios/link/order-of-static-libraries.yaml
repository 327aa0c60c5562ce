about: The project's static library calls a prebuilt one, which needs a second. None of them says so.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(meter C)
    link_directories(${PROJECT_SOURCE_DIR}/sdk)
    add_library(glue STATIC glue.c)
    add_executable(meter main.c)
    target_link_libraries(meter PRIVATE ${LIBS})
  glue.c: |
    int sensor_read(void);
    int measure(void) { return sensor_read(); }
  main.c: |
    int measure(void);
    int main(void) { return measure(); }
setup: |
  mkdir sdk && cd sdk
  echo 'int bus_read(void); int sensor_read(void) { return bus_read(); }' | gcc -xc -c - -o sensor.o
  echo 'int port_read(void); int bus_read(void) { return port_read(); }' | gcc -xc -c - -o bus.o
  echo 'int port_read(void) { return 0; }' | gcc -xc -c - -o port.o
  for name in sensor bus port; do ar rcs lib$name.a $name.o; done
cases:
  before-the-projects-library: &broken
    command: cmake -S . -B build "-DLIBS=sensor;bus;port;glue"
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: -lsensor
  last-two-swapped:
    <<: *broken
    command: cmake -S . -B build "-DLIBS=glue;sensor;port;bus"
    names: -lport
  thin-archive-without-its-objects:
    <<: *broken
    setup: cd sdk && rm libsensor.a && ar rcsT libsensor.a sensor.o && rm sensor.o
    command: &right cmake -S . -B build "-DLIBS=glue;sensor;bus;port"
    symptom: libsensor\.a
    names: thin archive
  in-order: &healthy
    command: *right
    then: cmake --build build && build/meter
    expect: pass
  whole-archives-among-the-flags:
    <<: *healthy
    command: >-
      cmake -S . -B build -DLIBS=glue
      "-DCMAKE_EXE_LINKER_FLAGS=-L$PROJECT/sdk -Wl,--whole-archive -lsensor -Wl,--no-whole-archive -lbus -lport"
  program-defines-it-in-a-list:
    <<: *healthy
    setup: |
      echo 'extern int level; int sensor_read(void) { return level; }' | gcc -xc -c - -o sensor.o && ar rcs sdk/libsensor.a sensor.o
      echo 'int scale = 1, level = 0;' >> main.c
    command: cmake -S . -B build "-DLIBS=glue;sensor"
  in-a-group:
    <<: *healthy
    command: cmake -S . -B build "-DLIBS=-Wl,--start-group;port;bus;sensor;glue;-Wl,--end-group"

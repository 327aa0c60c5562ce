about: >
  The project asks for its image library without a version. The installed release predates a constant
  that the engine uses. https://github.com/RawTherapee/RawTherapee/issues/4653
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(darkbench CXX)
    set(CMAKE_CXX_STANDARD 11)
    option(WITH_SENSOR_DATA "Read unprocessed sensor images" ON)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(TAGIMG REQUIRED IMPORTED_TARGET libtagimg-4)
    add_subdirectory(engine)
  engine/CMakeLists.txt: |
    add_library(engine STATIC frame.cc)
    if(WITH_SENSOR_DATA)
      target_sources(engine PRIVATE sensor.cc)
    endif()
    target_link_libraries(engine PUBLIC PkgConfig::TAGIMG)
  engine/frame.cc: |
    #include <tagimg.h>
    bool is_colour() { return tagimg_layout() == TAGIMG_LAYOUT_RGB; }
  engine/sensor.cc: |
    #include <tagimg.h>
    bool is_mosaic() { return tagimg_layout() == TAGIMG_LAYOUT_MOSAIC; }
setup: |
  for v in 4.0.3 4.0.9; do
    p=$HOME/opt/tagimg-$v
    mkdir -p $p/include $p/lib/pkgconfig
    printf 'int tagimg_layout();\n#define TAGIMG_LAYOUT_RGB 2\n' > $p/include/tagimg.h
    echo 'int tagimg_layout() { return 2; }' | g++ -xc++ -shared -fPIC - -o $p/lib/libtagimg.so
    printf 'Name: tagimg\nDescription: tagged images\nVersion: %s\nCflags: -I%s/include\nLibs: -L%s/lib -ltagimg\n' $v $p $p > $p/lib/pkgconfig/libtagimg-4.pc
  done
  echo '#define TAGIMG_LAYOUT_MOSAIC 9' >> $p/include/tagimg.h
cases:
  old-release:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/tagimg-4.0.3
    then: cmake --build build
    expect: block
    symptom: TAGIMG_LAYOUT_MOSAIC. was not declared
    names: (?i)tagimg
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/tagimg-4.0.9
    then: cmake --build build
    expect: pass
  old-release-without-sensor-data:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/tagimg-4.0.3 -DWITH_SENSOR_DATA=OFF
    then: cmake --build build
    expect: pass

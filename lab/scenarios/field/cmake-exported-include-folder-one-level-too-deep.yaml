about: An installed package exports include/hist as its include folder while users write hist/ in the include line.
  In a private prefix the header is not found. https://github.com/HdrHistogram/HdrHistogram_c/issues/127
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(latency C)
    option(LATENCY_HISTOGRAMS "Record histograms" ON)
    add_subdirectory(src)
  src/CMakeLists.txt: |
    add_executable(latency main.c)
    if(LATENCY_HISTOGRAMS)
      find_package(hist CONFIG REQUIRED)
      target_sources(latency PRIVATE record.c)
      target_link_libraries(latency PRIVATE hist::hist)
    endif()
  src/main.c: |
    int main(void) { return 0; }
  src/record.c: |
    #include <hist/histogram.h>
    int record(int us) { return hist_bucket(us); }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(hist C)
    add_library(hist STATIC hist.c)
    target_include_directories(hist PUBLIC $<INSTALL_INTERFACE:include/hist>)
    install(TARGETS hist EXPORT hist ARCHIVE DESTINATION lib)
    install(FILES histogram.h DESTINATION include/hist)
    install(EXPORT hist NAMESPACE hist:: FILE hist-config.cmake DESTINATION lib/cmake/hist)
  upstream/hist.c: |
    int hist_bucket(int v) { return v / 8; }
  upstream/histogram.h: |
    int hist_bucket(int);
setup: |
  set -e
  cmake -S upstream -B upstream/b -DCMAKE_INSTALL_PREFIX=$HOME/deps
  cmake --build upstream/b --target install; rm -r upstream
cases:
  private-prefix:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/src/latency
    expect: block
    symptom: 'hist/histogram.h: No such file'
    names: histogram\.h|include/hist
  export-corrected:
    files:
      upstream/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(hist C)
        add_library(hist STATIC hist.c)
        target_include_directories(hist PUBLIC $<INSTALL_INTERFACE:include>)
        install(TARGETS hist EXPORT hist ARCHIVE DESTINATION lib)
        install(FILES histogram.h DESTINATION include/hist)
        install(EXPORT hist NAMESPACE hist:: FILE hist-config.cmake DESTINATION lib/cmake/hist)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/src/latency
    expect: pass
  prefix-on-the-compiler-path:
    env:
      CPATH: $HOME/deps/include
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build && build/src/latency
    expect: pass

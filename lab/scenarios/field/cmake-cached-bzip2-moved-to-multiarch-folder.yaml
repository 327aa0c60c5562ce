about: The link wants libbz2.so in plain lib/ on a system that keeps it in the multiarch folder. The report gives
  no cause; it is rebuilt as a cache that predates the move. https://github.com/RawTherapee/RawTherapee/issues/1490
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(darkroom C CXX)
    option(BUILD_BUNDLE "Relocatable layout" OFF)
    option(WITH_BZIP "Open compressed raw files" ON)
    if(BUILD_BUNDLE)
      add_definitions(-DRELOCATABLE)
    endif()
    if(WITH_BZIP)
      find_package(BZip2)
      if(BZIP2_FOUND)
        add_definitions(-DHAVE_BZIP)
        list(APPEND EXTRA_INCDIR ${BZIP2_INCLUDE_DIR})
        list(APPEND EXTRA_LIB ${BZIP2_LIBRARIES})
      endif()
    endif()
    add_subdirectory(gui)
  gui/CMakeLists.txt: |
    include_directories(${EXTRA_INCDIR})
    add_executable(darkroom main.cc)
    target_link_libraries(darkroom ${EXTRA_LIB})
  gui/main.cc: |
    #ifdef HAVE_BZIP
    #include <bzlib.h>
    int main() { return !BZ2_bzlibVersion(); }
    #else
    int main() {}
    #endif
setup: |
  mkdir -p ~/usr/lib
  echo 'const char* BZ2_bzlibVersion(void){return "1.0.6";}' | gcc -xc -shared -fPIC - -xnone  -o ~/usr/lib/libbz2.so
  mkdir -p ~/usr/include && cat > ~/usr/include/bzlib.h <<'END'
  #ifdef __cplusplus
  extern "C"
  #endif
  const char* BZ2_bzlibVersion(void);
  END
  CMAKE_PREFIX_PATH=~/usr cmake -S . -B build >/dev/null
cases:
  old-cache:
    setup: |
      mkdir ~/usr/lib/x86_64-linux-gnu && mv ~/usr/lib/libbz2.so ~/usr/lib/x86_64-linux-gnu/
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=release -DCMAKE_CXX_FLAGS_RELEASE=-Ofast -DBUILD_BUNDLE=ON
    then: cmake --build build
    expect: block
    symptom: No rule to make target .*libbz2
    names: bz2|bzip
  new-build-folder:
    setup: |
      mkdir ~/usr/lib/x86_64-linux-gnu && mv ~/usr/lib/libbz2.so ~/usr/lib/x86_64-linux-gnu/
      rm -r build
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=release -DCMAKE_CXX_FLAGS_RELEASE=-Ofast -DBUILD_BUNDLE=ON
    then: cmake --build build
    expect: pass
  old-cache-feature-off:
    setup: |
      mkdir ~/usr/lib/x86_64-linux-gnu && mv ~/usr/lib/libbz2.so ~/usr/lib/x86_64-linux-gnu/
    env:
      CMAKE_PREFIX_PATH: $HOME/usr
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=release -DCMAKE_CXX_FLAGS_RELEASE=-Ofast -DBUILD_BUNDLE=ON -DWITH_BZIP=OFF
    then: cmake --build build
    expect: pass

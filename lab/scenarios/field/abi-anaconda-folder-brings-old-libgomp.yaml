about: With Anaconda on PATH, one image library is found in its lib folder, which so enters the run path. The linker then resolves a system library's libgomp to Anaconda's old copy, which lacks GOMP_4.0. https://github.com/TadasBaltrusaitis/OpenFace/issues/237
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(faces C CXX)
    include(cmake/Media.cmake)
    add_subdirectory(exe)
  cmake/Media.cmake: |
    # Look beside the Python on PATH as well.
    find_program(FACES_PYTHON python)
    get_filename_component(_bin "${FACES_PYTHON}" DIRECTORY)
    find_library(WEBP_LIBRARY facewebp HINTS ${_bin}/../lib)
    find_library(SOXR_LIBRARY soxr)
    set(MEDIA_LIBS ${SOXR_LIBRARY})
    if(WEBP_LIBRARY)
      list(APPEND MEDIA_LIBS ${WEBP_LIBRARY})
      add_definitions(-DHAVE_WEBP)
    endif()
  exe/CMakeLists.txt: |
    add_executable(landmarks main.cpp)
    target_link_libraries(landmarks ${MEDIA_LIBS})
  exe/main.cpp: |
    extern "C" { int soxr_run(); int webp_read(); }
    int main() {
    #ifdef HAVE_WEBP
      webp_read();
    #endif
      return soxr_run();
    }
setup: |
  mkdir -p $HOME/anaconda2/{bin,lib,conda-meta} $HOME/media/lib
  ln -s /usr/bin/python3 $HOME/anaconda2/bin/python
  echo 'int webp_read(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libfacewebp.so -o $HOME/anaconda2/lib/libfacewebp.so
  printf 'volatile int n;\nint soxr_run(void) {\n#pragma omp parallel\nn = 0;\nreturn n; }\n' | gcc -xc -fopenmp -shared -fPIC - -Wl,-soname,libsoxr.so.0 -o $HOME/media/lib/libsoxr.so.0
  ln -s libsoxr.so.0 $HOME/media/lib/libsoxr.so
  cd $HOME/anaconda2/lib
  echo 'void GOMP_barrier(void) {} void GOMP_parallel(void (*f)(void*), void* d, unsigned n, unsigned g) { f(d); }' > g.c
  echo 'GOMP_1.0 { global: GOMP_barrier; local: *; };' > g.map
  gcc -shared -fPIC g.c -Wl,--version-script=g.map,-soname,libgomp.so.1 -o libgomp.so.1; rm g.c g.map
cases:
  anaconda-on-path:
    env:
      PATH: $HOME/anaconda2/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/media
    then: cmake --build build -j1 && build/exe/landmarks
    expect: block
    symptom: GOMP_parallel@+GOMP_4\.0
    names: gomp|conda
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/media
    then: cmake --build build -j1 && build/exe/landmarks
    expect: pass
  anaconda-with-newer-libgomp:
    setup: |
      cd $HOME/anaconda2/lib
      echo 'void GOMP_barrier(void) {} void GOMP_parallel(void (*f)(void*), void* d, unsigned n, unsigned g) { f(d); }' > g.c
      echo 'GOMP_1.0 { global: GOMP_barrier; local: *; }; GOMP_4.0 { global: GOMP_parallel; } GOMP_1.0;' > g.map
      gcc -shared -fPIC g.c -Wl,--version-script=g.map,-soname,libgomp.so.1 -o libgomp.so.1; rm g.c g.map
    env:
      PATH: $HOME/anaconda2/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/media
    then: cmake --build build -j1 && build/exe/landmarks
    expect: pass

about: A dependency script links a folder of an unpacked audio library back to a submodule of the outer repository, which was never
  checked out. The library adds that folder as a subdirectory. https://github.com/skiselkov/libacfutils/issues/29
needs:
- debian
files:
  .gitmodules: "[submodule \"thread-shim\"]\n\tpath = thread-shim\n\turl = ../thread-shim.git\n"
  openal/mixer-1.21/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(mixer C)
    option(MIXER_THREAD_SHIM "Use the replacement thread headers" ON)
    add_library(mixer STATIC mix.c)
    if(MIXER_THREAD_SHIM)
      add_subdirectory(thread_shim)
      target_link_libraries(mixer PRIVATE thread_shim)
    endif()
  openal/mixer-1.21/mix.c: |
    int mix(int a, int b) { return (a + b) / 2; }
setup: |
  mkdir -p thread-shim
  ln -s ../../thread-shim openal/mixer-1.21/thread_shim
cases:
  not-checked-out:
    command: cmake -S openal/mixer-1.21 -B build
    then: cmake --build build
    expect: block
    symptom: does not contain a CMakeLists
    names: thread.shim|submodule
  checked-out:
    files:
      thread-shim/CMakeLists.txt: |
        add_library(thread_shim INTERFACE)
    command: cmake -S openal/mixer-1.21 -B build
    then: cmake --build build
    expect: pass
  shim-off:
    command: cmake -S openal/mixer-1.21 -B build -DMIXER_THREAD_SHIM=OFF
    then: cmake --build build
    expect: pass

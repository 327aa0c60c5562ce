about: A build folder from before a distribution upgrade has the path of libpthread.so in its cache. Newer glibc has no such
  file. https://github.com/GrandOrgue/grandorgue/issues/1700
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(organ C)
    include(cmake/Revision.cmake)
    add_subdirectory(audio)
    add_executable(organ main.c)
    target_link_libraries(organ PRIVATE audio)
  audio/CMakeLists.txt: |
    find_library(AUDIO_PTHREAD pthread)
    add_library(audio STATIC audio.c)
    target_link_libraries(audio PRIVATE ${AUDIO_PTHREAD})
  audio/audio.c: |
    #include <pthread.h>
    int audio(void) { return !pthread_self(); }
  main.c: |
    int audio(void);
    int main(void) { return audio(); }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
setup: |
  cmake -S . -B build > /dev/null
  sed -i 's#^AUDIO_PTHREAD:FILEPATH=.*#AUDIO_PTHREAD:FILEPATH=/usr/lib/x86_64-linux-gnu/libpthread.so#' build/CMakeCache.txt
cases:
  stale-entry:
    command: cmake -S . -B build
    then: cmake --build build && build/organ
    expect: block
    symptom: No rule to make target .*libpthread\.so
    names: pthread
  entry-dropped:
    command: cmake -S . -B build -U AUDIO_PTHREAD
    then: cmake --build build && build/organ
    expect: pass
  fresh-configure:
    command: cmake -S . -B build --fresh
    then: cmake --build build && build/organ
    expect: pass
  entry-only-used-on-android:
    files:
      audio/CMakeLists.txt: |
        find_library(AUDIO_PTHREAD pthread)
        add_library(audio STATIC audio.c)
        target_link_libraries(audio PRIVATE $<IF:$<PLATFORM_ID:Android>,${AUDIO_PTHREAD},-pthread>)
    command: cmake -S . -B build
    then: cmake --build build && build/organ
    expect: pass

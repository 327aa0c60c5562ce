about: The sanitizer option adds its flag to the compile options of each target and never to a link. After https://github.com/fooyin/fooyin/issues/124
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tunes CXX)
    option(BUILD_ASAN "Check memory accesses" OFF)
    include(cmake/Targets.cmake)
    add_subdirectory(src)
  cmake/Targets.cmake: |
    set(TUNES_COMPILE -Wall)
    set(TUNES_LINK "")
    if(BUILD_ASAN)
      list(APPEND TUNES_COMPILE -fsanitize=address,undefined -fno-omit-frame-pointer)
    endif()
    function(tunes_defaults target)
      target_compile_features(${target} PUBLIC cxx_std_17)
      target_compile_options(${target} PRIVATE ${TUNES_COMPILE})
      target_link_options(${target} PRIVATE ${TUNES_LINK})
    endfunction()
  src/CMakeLists.txt: |
    add_library(playlist SHARED playlist.cpp)
    add_executable(tunes main.cpp)
    target_link_libraries(tunes PRIVATE playlist)
    tunes_defaults(playlist)
    tunes_defaults(tunes)
  src/playlist.cpp: |
    int first(const int* tracks) { return tracks[0]; }
  src/main.cpp: |
    int first(const int*);
    int main() { int tracks[2] = {}; return first(tracks); }
cases:
  compile-only:
    command: cmake -S . -B build -DBUILD_ASAN=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__(a|ub)san
    names: sanitiz|asan
  flag-at-the-link:
    files:
      cmake/Targets.cmake: |
        set(TUNES_COMPILE -Wall)
        set(TUNES_LINK "")
        if(BUILD_ASAN)
          list(APPEND TUNES_COMPILE -fsanitize=address,undefined -fno-omit-frame-pointer)
          list(APPEND TUNES_LINK -fsanitize=address,undefined)
        endif()
        function(tunes_defaults target)
          target_compile_features(${target} PUBLIC cxx_std_17)
          target_compile_options(${target} PRIVATE ${TUNES_COMPILE})
          target_link_options(${target} PRIVATE ${TUNES_LINK})
        endfunction()
    command: cmake -S . -B build -DBUILD_ASAN=ON
    then: cmake --build build
    expect: pass
  linker-flags-from-environment:
    env:
      LDFLAGS: -fsanitize=address,undefined
    command: cmake -S . -B build -DBUILD_ASAN=ON
    then: cmake --build build
    expect: pass

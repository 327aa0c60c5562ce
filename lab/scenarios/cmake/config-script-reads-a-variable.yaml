about: A library's -config script takes its folder from a variable of the environment.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C)
    if(FEED_ROOT)
      set(ENV{FEED_ROOT} ${FEED_ROOT})
    endif()
    execute_process(COMMAND feed-config --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_executable(app main.c)
    target_compile_options(app PRIVATE ${flags})
  main.c: |
    #include <feed.h>
    int main(void) { return 0; }
  ../feed/include/feed.h: ""
  ../feed/bin/feed-config: |
    #!/bin/sh
    case $1 in --cflags) echo "-I$FEED_ROOT/include" ;; --libs) echo -lfeed ;; esac
setup: chmod +x ../feed/bin/feed-config
cases:
  nobody-sets-it:
    env: &path {PATH: "$PROJECT/../feed/bin:$PATH"}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'feed.h: No such file'
    names: feed.h
  the-project-sets-it:
    env: *path
    command: cmake -S . -B build -DFEED_ROOT=$PROJECT/../feed
    then: cmake --build build
    expect: pass

about: A package's config file works out its prefix from its own path. It is reached through a merged-usr style
  lib symlink, because the root's bin folder comes first on PATH, so its imported target names an include folder
  that is not there. https://github.com/Nheko-Reborn/mtxclient/issues/38
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(chatlib C)
    find_package(Streams REQUIRED)
    add_library(chat chat.c)
    target_link_libraries(chat PUBLIC Streams::filters)
  chat.c: |
    #include <streams.h>
    int chat(void) { return STREAMS_LEVEL; }
setup: |
  mkdir -p ~/root/usr/{bin,include,lib/cmake/Streams}; cd ~/root
  ln -s usr/bin bin; ln -s usr/lib lib
  echo '#define STREAMS_LEVEL 3' > usr/include/streams.h
  cat > usr/lib/cmake/Streams/StreamsConfig.cmake <<'END'
  get_filename_component(_cmakedir "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
  get_filename_component(_headers "${_cmakedir}/../../include" ABSOLUTE)
  add_library(Streams::filters INTERFACE IMPORTED)
  set_target_properties(Streams::filters PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_headers}")
  END
cases:
  bin-before-usr-bin:
    env:
      PATH: $HOME/root/bin:$HOME/root/usr/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: includes non-existent path
    names: Streams|root/include
  fixed:
    env:
      PATH: $HOME/root/usr/bin:$HOME/root/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  config-resolves-the-link:
    env:
      PATH: $HOME/root/bin:$HOME/root/usr/bin:$PATH
    setup: |
      sed -i '1s/ABSOLUTE/REALPATH/' ~/root/usr/lib/cmake/Streams/StreamsConfig.cmake
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

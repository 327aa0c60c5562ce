about: A transport library was installed as a static archive only, without PIC, and a media library that finds it
  through pkg-config is built shared. The consumer is moved to CMake. https://github.com/Haivision/srt/issues/2856
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(muxer CXX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(RELAY REQUIRED IMPORTED_TARGET relay)
    add_library(muxer protocol.cpp)
    target_link_libraries(muxer PRIVATE PkgConfig::RELAY)
    add_executable(probe probe.cpp)
    target_link_libraries(probe PRIVATE muxer)
  protocol.cpp: |
    #include <relay/relay.h>
    int open_stream() { return relay_startup(); }
  probe.cpp: |
    int open_stream();
    int main() { return open_stream(); }
cases:
  shared:
    setup: |
      mkdir -p ~/sandbox/include/relay && cat > ~/sandbox/include/relay/relay.h <<'END'
      extern "C" int relay_startup();
      END
      mkdir -p ~/sandbox/lib
      printf '%s\n' '#include <relay/relay.h>' 'int relay_sockets; int relay_startup() { return relay_sockets++; }' > ~/standin.cc
      g++ -O2  -I ~/sandbox/include -c ~/standin.cc -o ~/standin.o && ar rcs ~/sandbox/lib/librelay.a ~/standin.o
      mkdir -p ~/sandbox/lib/pkgconfig
      printf '%s\n' 'Name: relay' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/sandbox/include" "Libs: -L$HOME/sandbox/lib -lrelay" > ~/sandbox/lib/pkgconfig/relay.pc
    env:
      PKG_CONFIG_PATH: $HOME/sandbox/lib/pkgconfig
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/probe
    expect: block
    symptom: recompile with -fPIC
    names: PIC|position.independent|librelay
  archive-rebuilt-with-pic:
    setup: |
      mkdir -p ~/sandbox/include/relay && cat > ~/sandbox/include/relay/relay.h <<'END'
      extern "C" int relay_startup();
      END
      mkdir -p ~/sandbox/lib
      printf '%s\n' '#include <relay/relay.h>' 'int relay_sockets; int relay_startup() { return relay_sockets++; }' > ~/standin.cc
      g++ -O2 -fPIC -I ~/sandbox/include -c ~/standin.cc -o ~/standin.o && ar rcs ~/sandbox/lib/librelay.a ~/standin.o
      mkdir -p ~/sandbox/lib/pkgconfig
      printf '%s\n' 'Name: relay' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/sandbox/include" "Libs: -L$HOME/sandbox/lib -lrelay" > ~/sandbox/lib/pkgconfig/relay.pc
    env:
      PKG_CONFIG_PATH: $HOME/sandbox/lib/pkgconfig
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/probe
    expect: pass
  static:
    setup: |
      mkdir -p ~/sandbox/include/relay && cat > ~/sandbox/include/relay/relay.h <<'END'
      extern "C" int relay_startup();
      END
      mkdir -p ~/sandbox/lib
      printf '%s\n' '#include <relay/relay.h>' 'int relay_sockets; int relay_startup() { return relay_sockets++; }' > ~/standin.cc
      g++ -O2  -I ~/sandbox/include -c ~/standin.cc -o ~/standin.o && ar rcs ~/sandbox/lib/librelay.a ~/standin.o
      mkdir -p ~/sandbox/lib/pkgconfig
      printf '%s\n' 'Name: relay' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/sandbox/include" "Libs: -L$HOME/sandbox/lib -lrelay" > ~/sandbox/lib/pkgconfig/relay.pc
    env:
      PKG_CONFIG_PATH: $HOME/sandbox/lib/pkgconfig
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build && build/probe
    expect: pass

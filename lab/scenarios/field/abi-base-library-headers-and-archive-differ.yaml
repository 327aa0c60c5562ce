about: Two releases of a base library are installed, each with its own versioned inline namespace. The headers come from one and the
  static archive from the other. https://github.com/protocolbuffers/protobuf/issues/13367
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(addressbook CXX)
    set(WIRE_ROOT "$ENV{HOME}/wire" CACHE PATH "Where the serialisation library was installed")
    find_path(BASEKIT_INCLUDE_DIR basekit/log.h HINTS ${WIRE_ROOT}/include)
    add_executable(example main.cpp)
    target_include_directories(example PRIVATE ${BASEKIT_INCLUDE_DIR})
    foreach(part log)
      target_link_libraries(example PRIVATE ${WIRE_ROOT}/lib/libbasekit_${part}.a)
    endforeach()
  main.cpp: |
    #include <basekit/log.h>
    int main() { return basekit::Log("start"); }
setup: |
  release() {
    mkdir -p $1/lib $1/include/basekit
    echo "namespace basekit { inline namespace $2 { int Log(const char*); } }" > $1/include/basekit/log.h
    printf '#include <basekit/log.h>\nint basekit::Log(const char*) { return 0; }\n' | g++ -xc++ -I$1/include -c -o ~/log.o -
    ar rcs $1/lib/libbasekit_log.a ~/log.o
  }
  release ~/local lts_2022
  release ~/wire lts_2023
cases:
  older-headers-win:
    env:
      CMAKE_PREFIX_PATH: $HOME/local
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: block
    symptom: undefined reference to .basekit::lts_2022
    names: basekit
  other-copy-upgraded:
    env:
      CMAKE_PREFIX_PATH: $HOME/local
    setup: cp -r ~/wire/* ~/local/
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: pass
  other-copy-not-searched:
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: pass
  both-releases-linked:
    env:
      CMAKE_PREFIX_PATH: $HOME/local
    setup: echo 'target_link_libraries(example PRIVATE $ENV{HOME}/local/lib/libbasekit_log.a)' >> CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: pass

about: The project passes --default-symver, an option of GNU ld, to every link, and the packager selects lld through LDFLAGS.
  After https://github.com/Intel-Media-SDK/MediaSDK/issues/1844
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(transcoder CXX)
    include(cmake/Samples.cmake)
    add_sample(open_session)
  cmake/Samples.cmake: |
    function(add_sample name)
      add_executable(${name} ${name}.cpp)
      set_property(TARGET ${name} APPEND_STRING PROPERTY LINK_FLAGS " -Wl,-z,relro,-z,now -Wl,--default-symver")
    endfunction()
  open_session.cpp: |
    int main() { return 0; }
cases:
  lld:
    env:
      CXX: clang++-14
      LDFLAGS: -fuse-ld=lld
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: unknown argument.*default-symver
    names: default-symver
  lld-with-the-option-probed:
    env:
      CXX: clang++-14
      LDFLAGS: -fuse-ld=lld
    files:
      cmake/Samples.cmake: |
        include(CheckLinkerFlag)
        check_linker_flag(CXX -Wl,--default-symver LINKER_VERSIONS_SYMBOLS)
        if(LINKER_VERSIONS_SYMBOLS)
          set(versioning -Wl,--default-symver)
        endif()
        function(add_sample name)
          add_executable(${name} ${name}.cpp)
          set_property(TARGET ${name} APPEND_STRING PROPERTY LINK_FLAGS " -Wl,-z,relro,-z,now ${versioning}")
        endfunction()
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  bfd:
    env:
      CXX: clang++-14
      LDFLAGS: -fuse-ld=bfd
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass

about: The pkg-config module that the project asks for is installed, but one that it requires is not. (In the report
  the requirement is private; that form built here.) https://github.com/qTox/qTox/pull/6064
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(chat LANGUAGES C)
    include(cmake/Deps.cmake)
    need(CORE chatcore>=1.0)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE ${deps})
  main.c: |
    int main(void) { return 0; }
  cmake/Deps.cmake: |
    find_package(PkgConfig REQUIRED)
    macro(need name module)
      pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${module})
      list(APPEND deps PkgConfig::${name})
    endmacro()
  opt/lib/pkgconfig/chatcore.pc: |
    Name: chatcore
    Description: chatcore
    Version: 1.2.0
    Requires: zlib voicecodec
    Cflags: -DHAVE_CHATCORE
    Libs: -lm
cases:
  codec-missing:
    command: cmake -S . -B build
    env:
      PKG_CONFIG_PATH: $PROJECT/opt/lib/pkgconfig
    then: cmake --build build && build/app
    expect: block
    symptom: voicecodec
    names: voicecodec|chatcore
  codec-installed:
    command: cmake -S . -B build
    files:
      opt/lib/pkgconfig/voicecodec.pc: |
        Name: voicecodec
        Description: voicecodec
        Version: 1.2.0
        Cflags: -DHAVE_VOICECODEC
        Libs: -lm
    env:
      PKG_CONFIG_PATH: $PROJECT/opt/lib/pkgconfig
    then: cmake --build build && build/app
    expect: pass
  codec-through-prefix-path:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/codec
    files:
      codec/share/pkgconfig/voicecodec.pc: |
        Name: voicecodec
        Description: voicecodec
        Version: 1.2.0
        Cflags: -DHAVE_VOICECODEC
        Libs: -lm
    env:
      PKG_CONFIG_PATH: $PROJECT/opt/lib/pkgconfig
    then: cmake --build build && build/app
    expect: pass

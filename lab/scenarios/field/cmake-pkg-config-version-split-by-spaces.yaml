about: A version bound in a list of pkg-config modules is written with spaces, so the operator and the number are searched for as modules
  of their own. https://github.com/i-rinat/freshplayerplugin/issues/193
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(playerwrap C)
    find_package(PkgConfig REQUIRED)
    set(WITH_HWDEC TRUE CACHE STRING "Decode video on the GPU")
    set(WANTED sndmix)
    if(WITH_HWDEC)
      list(APPEND WANTED libvidcodec >= 54.39.0)
    endif()
    pkg_check_modules(DEPS REQUIRED ${WANTED})
    add_library(playerwrap SHARED wrap.c)
    target_link_libraries(playerwrap ${DEPS_LDFLAGS})
  wrap.c: |
    int plugin_start(void) { return 0; }
setup: |
  mkdir ~/pc
  for n in sndmix libvidcodec; do
    printf 'Name: %s\nDescription: stand-in\nVersion: 56.1.0\nLibs: -lm\n' $n > ~/pc/$n.pc
  done
cases:
  spaces:
    env:
      PKG_CONFIG_PATH: $HOME/pc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: required package was not found|required packages were not found
    names: '>=|54\.39|vidcodec'
  no-spaces:
    env:
      PKG_CONFIG_PATH: $HOME/pc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(playerwrap C)
        find_package(PkgConfig REQUIRED)
        set(WITH_HWDEC TRUE CACHE STRING "Decode video on the GPU")
        set(WANTED sndmix)
        if(WITH_HWDEC)
          list(APPEND WANTED libvidcodec>=54.39.0)
        endif()
        pkg_check_modules(DEPS REQUIRED ${WANTED})
        add_library(playerwrap SHARED wrap.c)
        target_link_libraries(playerwrap ${DEPS_LDFLAGS})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  decoding-off:
    env:
      PKG_CONFIG_PATH: $HOME/pc
    command: cmake -S . -B build -DWITH_HWDEC=FALSE
    then: cmake --build build
    expect: pass
  spaces-inside-quotes:
    env:
      PKG_CONFIG_PATH: $HOME/pc
    setup: sed -i 's/libvidcodec >= 54.39.0/"&"/' CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

about: >
  A find module picks up a command-line flags library that was installed as an archive without PIC. It reaches a
  Python module through a list of dependencies. After https://github.com/facebookarchive/caffe2/issues/1043
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(brew CXX C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    option(USE_FLAGS "Use the flags library" ON)
    option(BUILD_PYTHON "Build the Python module" ON)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O2 -fPIC")
    include(cmake/Dependencies.cmake)
    add_subdirectory(brew)
  cmake/Dependencies.cmake: |
    set(Brew_DEPENDENCY_LIBS "")
    if(USE_FLAGS)
      find_package(CmdFlags)
      if(CMDFLAGS_FOUND)
        add_definitions(-DBREW_USE_FLAGS)
        include_directories(SYSTEM ${CMDFLAGS_INCLUDE_DIRS})
        list(APPEND Brew_DEPENDENCY_LIBS ${CMDFLAGS_LIBRARIES})
      endif()
    endif()
  cmake/Modules/FindCmdFlags.cmake: |
    include(FindPackageHandleStandardArgs)
    set(CMDFLAGS_ROOT_DIR "" CACHE PATH "Folder that holds the flags library")
    find_path(CMDFLAGS_INCLUDE_DIR cmdflags/cmdflags.h PATHS ${CMDFLAGS_ROOT_DIR})
    find_library(CMDFLAGS_LIBRARY cmdflags)
    find_package_handle_standard_args(CmdFlags DEFAULT_MSG CMDFLAGS_INCLUDE_DIR CMDFLAGS_LIBRARY)
    if(CMDFLAGS_FOUND)
      set(CMDFLAGS_INCLUDE_DIRS ${CMDFLAGS_INCLUDE_DIR})
      set(CMDFLAGS_LIBRARIES ${CMDFLAGS_LIBRARY})
    endif()
  brew/CMakeLists.txt: |
    add_library(brew_cpu STATIC init.cc)
    target_link_libraries(brew_cpu ${Brew_DEPENDENCY_LIBS})
    if(BUILD_PYTHON)
      add_library(brew_state MODULE state.cc)
      set_target_properties(brew_state PROPERTIES PREFIX "" COMPILE_FLAGS "-fvisibility=hidden")
      target_link_libraries(brew_state -Wl,--whole-archive brew_cpu -Wl,--no-whole-archive)
    endif()
  brew/init.cc: |
    #ifdef BREW_USE_FLAGS
    #include <cmdflags/cmdflags.h>
    void global_init() { cmdflags::Parse(0); }
    #else
    void global_init() {}
    #endif
  brew/state.cc: |
    void global_init();
    extern "C" void init_state() { global_init(); }
setup: |
  mkdir -p ~/local/{lib,include/cmdflags} && cd ~
  echo 'namespace cmdflags { void Parse(int count); }' > local/include/cmdflags/cmdflags.h
  printf '#include <cstdio>\nnamespace cmdflags { void Parse(int n) { std::fprintf(stderr, "%%d", n); } }\n' > flags.cc
  g++ -c flags.cc && ar rcs local/lib/libcmdflags.a flags.o
cases:
  archive-without-pic:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: libcmdflags\.a
  shared-copy-beside-it:
    setup: cd ~ && g++ -shared -fPIC flags.cc -o local/lib/libcmdflags.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: cmake --build build
    expect: pass
  no-module:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local -DBUILD_PYTHON=OFF
    then: cmake --build build
    expect: pass

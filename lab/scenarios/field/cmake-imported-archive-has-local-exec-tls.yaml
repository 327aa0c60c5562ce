about: An installed logging archive was compiled without PIC and holds a thread-local variable. The project links
  it into a shared library through an imported target. https://github.com/gabime/spdlog/issues/1405
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(engine CXX)
    option(BUILD_SHARED_LIBS "Shared engine" ON)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    find_package(quicklog CONFIG REQUIRED)
    add_library(engine engine.cpp)
    target_link_libraries(engine PRIVATE quicklog::quicklog)
  engine.cpp: |
    int next_line();
    int engine_tick() { return next_line(); }
setup: |
  mkdir -p ~/opt/lib/cmake/quicklog; cd ~/opt
  echo 'int next_line() { static thread_local int n; return ++n; }' > log.cpp
  g++ -O2 -c log.cpp; ar rcs lib/libquicklog.a log.o
  cat > lib/cmake/quicklog/quicklogConfig.cmake <<'END'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(quicklog::quicklog STATIC IMPORTED)
  set_property(TARGET quicklog::quicklog APPEND PROPERTY IMPORTED_CONFIGURATIONS RELEASE)
  set_target_properties(quicklog::quicklog PROPERTIES IMPORTED_LOCATION_RELEASE "${_root}/lib/libquicklog.a")
  END
cases:
  shared-engine:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: block
    symptom: R_X86_64_TPOFF32
    names: PIC|position.independent
  fixed:
    setup: |
      cd ~/opt; g++ -O2 -fPIC -c log.cpp; ar rcs lib/libquicklog.a log.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
  static-engine:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: pass

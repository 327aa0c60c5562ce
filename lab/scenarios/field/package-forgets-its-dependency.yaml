about: >
  An installed package's targets link Threads::Threads, but its package file never looks for Threads.
  After https://github.com/open-telemetry/opentelemetry-cpp/issues/646
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(traced CXX)
    include(before.cmake OPTIONAL)
    find_package(telemetry CONFIG REQUIRED)
    add_executable(traced main.cpp)
    target_link_libraries(traced ${TELEMETRY_LIBRARIES})
  main.cpp: |
    int main() {}
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(telemetry CXX)
    find_package(Threads REQUIRED)
    add_library(common STATIC common.cpp)
    target_link_libraries(common PRIVATE Threads::Threads)
    install(TARGETS common EXPORT telemetry-target DESTINATION lib)
    install(EXPORT telemetry-target NAMESPACE telemetry:: DESTINATION lib/cmake/telemetry)
    install(FILES telemetry-config.cmake DESTINATION lib/cmake/telemetry)
  upstream/common.cpp: |
    int span() { return 0; }
  upstream/telemetry-config.cmake: |
    include("${CMAKE_CURRENT_LIST_DIR}/telemetry-target.cmake")
    foreach(part IN ITEMS common exporter)
      if(TARGET telemetry::${part})
        list(APPEND TELEMETRY_LIBRARIES telemetry::${part})
      endif()
    endforeach()
setup: |
  cmake -S upstream -B ~/upstream -DCMAKE_INSTALL_PREFIX=$HOME/local && cmake --build ~/upstream --target install
  rm -r upstream
cases:
  threads-never-found:
    command: &configure cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    expect: block
    symptom: Threads::Threads
    names: Threads
  found-by-the-project:
    files:
      before.cmake: |
        find_package(Threads REQUIRED)
    command: *configure
    then: cmake --build build
    expect: pass

about: An installed package exports a link to Threads::Threads, but its config file never looks for Threads, and neither does the project that uses it. https://github.com/eddic/fastcgipp/issues/79
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(site CXX)
    find_package(Gateway REQUIRED)
    add_executable(site site.cpp)
    target_link_libraries(site PRIVATE Gateway::gateway)
  site.cpp: |
    int serve();
    int main() { return serve(); }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(Gateway CXX)
    find_package(Threads REQUIRED)
    add_library(gateway STATIC gateway.cpp)
    target_link_libraries(gateway PUBLIC Threads::Threads)
    install(TARGETS gateway EXPORT GatewayTargets DESTINATION lib)
    install(EXPORT GatewayTargets NAMESPACE Gateway:: DESTINATION lib/cmake/Gateway)
    install(FILES GatewayConfig.cmake DESTINATION lib/cmake/Gateway)
  upstream/gateway.cpp: |
    int serve() { return 0; }
  upstream/GatewayConfig.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/GatewayTargets.cmake)
setup: |
  cmake -S upstream -B $HOME/gw -DCMAKE_INSTALL_PREFIX=$HOME/prefix
  cmake --build $HOME/gw --target install
  rm -r upstream $HOME/gw
cases:
  omitted:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build -j1 && build/site
    expect: block
    symptom: Threads::Threads
    names: Threads
  fixed:
    files:
      upstream/GatewayConfig.cmake: |
        include(CMakeFindDependencyMacro)
        find_dependency(Threads)
        include(${CMAKE_CURRENT_LIST_DIR}/GatewayTargets.cmake)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build -j1 && build/site
    expect: pass
  consumer-finds-it-later:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.14)
        project(site CXX)
        find_package(Gateway REQUIRED)
        add_executable(site site.cpp)
        target_link_libraries(site PRIVATE Gateway::gateway)
        find_package(Threads REQUIRED)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/prefix
    then: cmake --build build -j1 && build/site
    expect: pass

about: An installed dependency's export file names an archive that its package left out. find_package stops, although the project does
  not link that archive. https://github.com/facebook/proxygen/issues/339
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(webproxy C)
    option(BUILD_QUIC "HTTP/3 support" ON)
    add_executable(webproxy main.c)
    if(BUILD_QUIC)
      find_package(fastudp REQUIRED)
      target_link_libraries(webproxy PRIVATE fastudp::transport)
    endif()
  main.c: |
    int main(void) { return 0; }
setup: |
  mkdir ../dep && cd ../dep
  echo 'int f(void) { return 0; }' > f.c
  cat > CMakeLists.txt <<'E'
  cmake_minimum_required(VERSION 3.16)
  project(fastudp C)
  foreach(n transport probing testutil)
    add_library(${n} STATIC f.c)
  endforeach()
  install(TARGETS transport probing EXPORT e DESTINATION lib)
  install(TARGETS testutil DESTINATION lib)
  install(EXPORT e FILE fastudp-targets.cmake NAMESPACE fastudp:: DESTINATION lib/cmake/fastudp)
  E
  cmake -B b -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=$PROJECT/../prefix && cmake --build b --target install
  echo 'include(${CMAKE_CURRENT_LIST_DIR}/fastudp-targets.cmake)' > ../prefix/lib/cmake/fastudp/fastudp-config.cmake
  rm -rf "$PROJECT/../dep"
cases:
  failing:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    setup: |
      rm ../prefix/lib/libprobing.a
    expect: block
    symptom: but this file does not exist
    names: probing|fastudp
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    expect: pass
  missing-archive-is-not-exported:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../prefix
    then: cmake --build build
    setup: |
      rm ../prefix/lib/libtestutil.a
    expect: pass

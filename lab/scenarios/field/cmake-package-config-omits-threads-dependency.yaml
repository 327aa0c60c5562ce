about: An installed package exports a target that links Threads::Threads, but its config file never finds Threads, and neither
  does the consumer. https://github.com/microsoft/vcpkg/issues/18616
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(proxy LANGUAGES C CXX)
    option(WITH_RTC "Data channels" ON)
    add_subdirectory(Src)
  Src/CMakeLists.txt: |
    add_executable(proxy main.cpp)
    if(WITH_RTC)
      find_package(datachannel CONFIG REQUIRED)
      target_link_libraries(proxy PRIVATE datachannel::datachannel)
    endif()
  Src/main.cpp: |
    extern "C" int rtc_init();
    int main() { return rtc_init(); }
setup: |
  mkdir -p ~/installed/lib ~/installed/share/datachannel
  cd ~/installed
  echo 'int rtc_init(void) { return 0; }' | gcc -xc -c -o rtc.o -
  ar rcs lib/libdatachannel.a rtc.o
  cat > share/datachannel/datachannel-config.cmake <<'E'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
  add_library(datachannel::datachannel STATIC IMPORTED)
  set_target_properties(datachannel::datachannel PROPERTIES
    IMPORTED_LOCATION "${_root}/lib/libdatachannel.a"
    INTERFACE_LINK_LIBRARIES "Threads::Threads")
  E
cases:
  threads-never-found:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/installed
    then: |-
      cmake --build build -j1
      build/Src/proxy
    expect: block
    symptom: Threads::Threads
    names: Threads
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/installed
    then: |-
      cmake --build build -j1
      build/Src/proxy
    setup: |
      sed -i '1i include(CMakeFindDependencyMacro)\nfind_dependency(Threads)' ~/installed/share/datachannel/datachannel-config.cmake
    expect: pass
  parent-finds-threads:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(proxy LANGUAGES C CXX)
        option(WITH_RTC "Data channels" ON)
        find_package(Threads)
        add_subdirectory(Src)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/installed
    then: |-
      cmake --build build -j1
      build/Src/proxy
    expect: pass

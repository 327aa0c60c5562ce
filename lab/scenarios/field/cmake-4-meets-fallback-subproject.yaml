about: A library is missing from the system, so the project falls back on its bundled copy, whose minimum version
  CMake 4 no longer accepts. https://github.com/hyperrealm/libconfig/issues/275
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(compositor C)
    function(system_or_bundled name)
      find_library(${name}_SYSTEM NAMES ${name}9)
      if(${name}_SYSTEM)
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE ${${name}_SYSTEM})
      else()
        add_subdirectory(subprojects/${name} EXCLUDE_FROM_ALL)
      endif()
    endfunction()
    system_or_bundled(settings)
    add_executable(compositor main.c)
    target_link_libraries(compositor PRIVATE settings)
  main.c: |
    int settings_load(void);
    int main(void) { return settings_load(); }
  subprojects/settings/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.1)
    project(settings C)
    add_library(settings STATIC settings.c)
  subprojects/settings/settings.c: |
    int settings_load(void) { return 0; }
cases:
  bundled-copy:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Compatibility with CMake < 3\.5 has been removed
    names: 3\.5|3\.1\b|POLICY_VERSION
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  fixed:
    files:
      subprojects/settings/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(settings C)
        add_library(settings STATIC settings.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  system-copy-is-found:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
      CMAKE_PREFIX_PATH: $HOME/opt
    setup: |
      mkdir -p ~/opt/lib; gcc -shared -fPIC subprojects/settings/settings.c -o ~/opt/lib/libsettings9.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

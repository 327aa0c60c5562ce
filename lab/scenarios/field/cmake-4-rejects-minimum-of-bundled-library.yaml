about: The project itself asks for CMake 3.16, but a bundled library two folders down asks for 3.4, which CMake
  4 no longer accepts. https://github.com/BespokeSynth/BespokeSynth/issues/1813
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(patchsynth VERSION 1.3 LANGUAGES CXX)
    option(SYNTH_SCRIPTING "Script modules" ON)
    add_subdirectory(libs)
    add_executable(patchsynth Source/main.cpp)
    target_link_libraries(patchsynth PRIVATE synth::libs)
  libs/CMakeLists.txt: |
    add_library(synth_libs INTERFACE)
    add_library(synth::libs ALIAS synth_libs)
    macro(bundle name)
      add_subdirectory(${name} EXCLUDE_FROM_ALL)
      target_link_libraries(synth_libs INTERFACE ${name})
    endmacro()
    bundle(tuning)
    if(SYNTH_SCRIPTING)
      bundle(binder)
    endif()
  libs/tuning/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    add_library(tuning STATIC tuning.cpp)
  libs/tuning/tuning.cpp: |
    int pitch() { return 440; }
  libs/binder/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.4)
    project(binder CXX)
    add_library(binder INTERFACE)
    target_compile_definitions(binder INTERFACE HAVE_BINDER)
  Source/main.cpp: |
    int pitch();
    int main() { return pitch() != 440; }
cases:
  old-minimum:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -Bignore/build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build ignore/build && ignore/build/patchsynth
    expect: block
    symptom: Compatibility with CMake < 3.5
    names: cmake_minimum_required|3\.5|POLICY_VERSION_MINIMUM
  policy-floor-given:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -Bignore/build -DCMAKE_BUILD_TYPE=Release -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    then: cmake --build ignore/build && ignore/build/patchsynth
    expect: pass
  old-minimum-with-a-range:
    files:
      libs/binder/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.4...3.22)
        project(binder CXX)
        add_library(binder INTERFACE)
        target_compile_definitions(binder INTERFACE HAVE_BINDER)
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -Bignore/build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build ignore/build && ignore/build/patchsynth
    expect: pass

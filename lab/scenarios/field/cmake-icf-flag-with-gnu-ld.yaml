about: A helper adds identical code folding to optimised configurations on Linux. The GCC build uses GNU ld, which has no such option. https://github.com/dotnet/runtime/pull/129762
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(hostrt C CXX)
    include(eng/compiler.cmake)
    add_executable(host host.cpp)
  eng/compiler.cmake: |
    function(link_flag_for flag)
      foreach(config ${ARGN})
        foreach(kind EXE SHARED)
          set(var CMAKE_${kind}_LINKER_FLAGS_${config})
          set(${var} "${${var}} ${flag}" PARENT_SCOPE)
        endforeach()
      endforeach()
    endfunction()
    add_compile_options(-ffunction-sections)
    if(APPLE)
      link_flag_for(-Wl,-dead_strip RELEASE RELWITHDEBINFO)
    else()
      link_flag_for(-Wl,--gc-sections RELEASE RELWITHDEBINFO)
      link_flag_for(-Wl,--icf=all RELEASE RELWITHDEBINFO)
    endif()
  host.cpp: |
    int main() { return 0; }
cases:
  gnu-ld:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1 && build/host
    expect: block
    symptom: unrecognized option '--icf=all'
    names: icf
  fixed:
    files:
      eng/compiler.cmake: |
        function(link_flag_for flag)
          foreach(config ${ARGN})
            foreach(kind EXE SHARED)
              set(var CMAKE_${kind}_LINKER_FLAGS_${config})
              set(${var} "${${var}} ${flag}" PARENT_SCOPE)
            endforeach()
          endforeach()
        endfunction()
        add_compile_options(-ffunction-sections)
        if(APPLE)
          link_flag_for(-Wl,-dead_strip RELEASE RELWITHDEBINFO)
        else()
          link_flag_for(-Wl,--gc-sections RELEASE RELWITHDEBINFO)
          execute_process(COMMAND ${CMAKE_C_COMPILER} -Wl,--version OUTPUT_VARIABLE banner ERROR_QUIET)
          if(NOT banner MATCHES "GNU ld")
            link_flag_for(-Wl,--icf=all RELEASE RELWITHDEBINFO)
          endif()
        endif()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1 && build/host
    expect: pass
  gold:
    env:
      LDFLAGS: -fuse-ld=gold
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build -j1 && build/host
    expect: pass

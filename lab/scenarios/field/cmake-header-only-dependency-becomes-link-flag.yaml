about: The installed SIMD package lists the header-only xtl in its link interface but never loads that package, so the bare name reaches the linker as -lxtl. https://github.com/apache/arrow/issues/37146
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(columnar CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake_modules)
    set(COL_SIMD_LEVEL DEFAULT CACHE STRING "NONE or DEFAULT")
    include(Thirdparty)
    add_subdirectory(src)
  cmake_modules/Thirdparty.cmake: |
    macro(need_package name)
      cmake_parse_arguments(NP "" "MIN" "" ${ARGN})
      find_package(${name} ${NP_MIN} QUIET)
      if(NOT ${name}_FOUND)
        message(FATAL_ERROR "${name} is needed")
      endif()
    endmacro()
    set(COL_PRIVATE_LIBS)
    if(NOT COL_SIMD_LEVEL STREQUAL "NONE")
      need_package(xsimd)
      list(APPEND COL_PRIVATE_LIBS xsimd)
    endif()
  src/CMakeLists.txt: |
    function(col_library name)
      cmake_parse_arguments(A "" "" "SOURCES;LIBS" ${ARGN})
      add_library(${name}_shared SHARED ${A_SOURCES})
      set_target_properties(${name}_shared PROPERTIES OUTPUT_NAME ${name})
      target_link_libraries(${name}_shared PRIVATE ${A_LIBS})
    endfunction()
    col_library(columnar SOURCES pack.cc LIBS ${COL_PRIVATE_LIBS})
  src/pack.cc: |
    #include <xsimd/xsimd.hpp>
    int lanes() { return xsimd::width; }
setup: |
  P=$HOME/deps; mkdir -p $P/include/xsimd $P/share/cmake/xsimd $P/share/cmake/xtl
  echo 'namespace xsimd { const int width = 4; }' > $P/include/xsimd/xsimd.hpp
  cat > $P/share/cmake/xsimd/xsimdConfig.cmake <<'E'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(xsimd INTERFACE IMPORTED)
  set_target_properties(xsimd PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_root}/include" INTERFACE_LINK_LIBRARIES "xtl")
  E
  echo 'add_library(xtl INTERFACE IMPORTED)' > $P/share/cmake/xtl/xtlConfig.cmake
cases:
  xtl-not-loaded:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build -j1
    expect: block
    symptom: cannot find -lxtl
    names: xtl
  fixed:
    files:
      cmake_modules/Thirdparty.cmake: |
        macro(need_package name)
          cmake_parse_arguments(NP "" "MIN" "" ${ARGN})
          find_package(${name} ${NP_MIN} QUIET)
          if(NOT ${name}_FOUND)
            message(FATAL_ERROR "${name} is needed")
          endif()
        endmacro()
        set(COL_PRIVATE_LIBS)
        if(NOT COL_SIMD_LEVEL STREQUAL "NONE")
          need_package(xtl)
          need_package(xsimd)
          list(APPEND COL_PRIVATE_LIBS xsimd)
        endif()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build -j1
    expect: pass
  package-loads-xtl-itself:
    setup: sed -i '1i include(CMakeFindDependencyMacro)\nfind_dependency(xtl)' $HOME/deps/share/cmake/xsimd/xsimdConfig.cmake
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$HOME/deps
    then: cmake --build build -j1
    expect: pass

about: A vendor ships its DSP routines as object files of slim GCC LTO bytecode, imported as an object library. The Clang
  preset's linker cannot read them.
needs:
- debian
files:
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {"name": "base", "hidden": true, "binaryDir": "${sourceDir}/build", "generator": "Ninja"},
        {"name": "gcc", "inherits": "base", "environment": {"CC": "gcc-12"}},
        {"name": "clang", "inherits": "base", "environment": {"CC": "clang-14"}}
      ]
    }
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(modem C)
    include(cmake/VendorDsp.cmake)
    add_executable(modem_sim sim/main.c)
    target_link_libraries(modem_sim PRIVATE vendor_dsp m)
    target_compile_options(modem_sim PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-Wall>)
    enable_testing()
    add_test(NAME loopback COMMAND modem_sim)
    include(GNUInstallDirs)
    install(TARGETS modem_sim RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
  cmake/VendorDsp.cmake: |
    set(DSP_DIR "${PROJECT_SOURCE_DIR}/vendor/dsp" CACHE PATH "Vendor drop")
    set(DSP_BLOCKS fir agc)
    set(objects)
    foreach(block IN LISTS DSP_BLOCKS)
      set(object ${DSP_DIR}/obj/${block}${CMAKE_C_OUTPUT_EXTENSION})
      if(NOT EXISTS ${object})
        message(FATAL_ERROR "The vendor drop lacks ${object}")
      endif()
      list(APPEND objects ${object})
    endforeach()
    add_library(vendor_dsp OBJECT IMPORTED)
    set_target_properties(vendor_dsp PROPERTIES IMPORTED_OBJECTS "${objects}")
  sim/main.c: |
    int dsp_fir(int), dsp_agc(int);
    int main(void) { return dsp_agc(dsp_fir(0)); }
setup: |
  mkdir -p vendor/dsp/obj
  for b in fir agc; do
    echo "int dsp_$b(int x) { return x; }" > ~/$b.c
    gcc-12 -O2 -flto -c ~/$b.c -o vendor/dsp/obj/$b.o
  done
cases:
  clang-preset:
    command: cmake --preset clang
    then: cmake --build build -j1 && build/modem_sim
    expect: block
    symptom: plugin needed to handle lto object|undefined reference to .dsp_
    names: LTO
  fixed:
    command: cmake --preset gcc
    then: cmake --build build -j1 && build/modem_sim
    expect: pass
  fat-objects:
    setup: |
      for b in fir agc; do gcc-12 -O2 -flto -ffat-lto-objects -c ~/$b.c -o vendor/dsp/obj/$b.o; done
    command: cmake --preset clang
    then: cmake --build build -j1 && build/modem_sim
    expect: pass

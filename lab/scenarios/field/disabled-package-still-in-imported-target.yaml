about: The OpenCL search is disabled on the command line, but the installed VexCL package exports a target whose link interface
  names OpenCL::OpenCL, and the simulator links it. https://github.com/OPM/opm-simulators/issues/6948
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23)
    project(reservoir CXX)
    option(USE_GPU_BRIDGE "Accelerated linear solvers" ON)
    include(cmake/LibMain.cmake)
    macro(reservoir_prereqs_hook)
      if(USE_GPU_BRIDGE)
        find_package(OpenCL)
        find_package(VexCL)
        if(VexCL_FOUND)
          target_link_libraries(reservoir PUBLIC VexCL::OpenCL)
          target_compile_definitions(reservoir PUBLIC HAVE_VEXCL=1)
        endif()
      endif()
    endmacro()
    module_main(reservoir src/bridge.cpp)
  cmake/LibMain.cmake: |
    macro(module_main name)
      add_library(${name} ${ARGN})
      if(COMMAND ${name}_prereqs_hook)
        cmake_language(CALL ${name}_prereqs_hook)
      endif()
      add_executable(flow src/flow.cpp)
      target_link_libraries(flow PRIVATE ${name})
    endmacro()
  src/bridge.cpp: |
    int solve() { return 0; }
  src/flow.cpp: |
    int solve();
    int main() { return solve(); }
setup: |
  mkdir -p ~/opt/{include/CL,lib,share/vexcl/cmake} && cd ~/opt
  printf '#define CL_VERSION_1_2 1\nint clGetPlatformIDs(unsigned, void*, unsigned*);\n' > include/CL/cl.h
  echo 'int clGetPlatformIDs(unsigned n, void* p, unsigned* c) { return 0; }' | gcc -x c -shared -fPIC - -o lib/libOpenCL.so
  echo 'include("${CMAKE_CURRENT_LIST_DIR}/VexCLTargets.cmake")' > share/vexcl/cmake/VexCLConfig.cmake
  cat > share/vexcl/cmake/VexCLTargets.cmake <<'E'
  add_library(VexCL::Common INTERFACE IMPORTED)
  add_library(VexCL::OpenCL INTERFACE IMPORTED)
  set_target_properties(VexCL::OpenCL PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS "VEXCL_BACKEND_OPENCL"
    INTERFACE_LINK_LIBRARIES "VexCL::Common;OpenCL::OpenCL")
  E
cases:
  opencl-search-disabled:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt -DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON
    then: cmake --build build
    expect: block
    symptom: OpenCL::OpenCL\s+but the target was not found
    names: OpenCL
  opencl-searched:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
  vexcl-disabled-too:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt -DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON -DCMAKE_DISABLE_FIND_PACKAGE_VexCL=ON
    then: cmake --build build
    expect: pass

about: 'An installed solver links CUDA:: targets, but nothing runs the module that defines them. A program that only uses
  the solver fails to generate. https://github.com/MedlarTea/OCL-RPF/issues/1'
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(robot_ws CXX)
    add_subdirectory(person_tracking)
  person_tracking/CMakeLists.txt: |
    find_package(Solver REQUIRED)
    add_executable(tracking_node node.cpp)
    target_link_libraries(tracking_node ${SOLVER_LIBRARIES})
  person_tracking/node.cpp: |
    int main() {}
cases:
  fails:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    setup: |
      mkdir -p ../local/lib/cmake/Solver && cd ../local/lib
      echo 'int solve() { return 0; }' | g++ -xc++ -c - -o s.o && ar rcs libsolver.a s.o && rm s.o
      cat > cmake/Solver/SolverConfig.cmake <<'END'
      include(CMakeFindDependencyMacro)
      find_dependency(CUDA)
      add_library(Solver::solver STATIC IMPORTED)
      set_target_properties(Solver::solver PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../libsolver.a"
        INTERFACE_LINK_LIBRARIES "CUDA::cudart")
      set(SOLVER_LIBRARIES Solver::solver)
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../local -DCUDAToolkit_ROOT=$LAB/cuda-12.4
    then: cmake --build build
    expect: block
    symptom: CUDA::cudart\s+but the target was not found
    names: CUDA::cudart|CUDAToolkit
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    setup: |
      mkdir -p ../local/lib/cmake/Solver && cd ../local/lib
      echo 'int solve() { return 0; }' | g++ -xc++ -c - -o s.o && ar rcs libsolver.a s.o && rm s.o
      cat > cmake/Solver/SolverConfig.cmake <<'END'
      include(CMakeFindDependencyMacro)
      find_dependency(CUDA)
      add_library(Solver::solver STATIC IMPORTED)
      set_target_properties(Solver::solver PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../libsolver.a"
        INTERFACE_LINK_LIBRARIES "CUDA::cudart")
      set(SOLVER_LIBRARIES Solver::solver)
      END
    files:
      person_tracking/CMakeLists.txt: |
        find_package(CUDAToolkit REQUIRED)
        find_package(Solver REQUIRED)
        add_executable(tracking_node node.cpp)
        target_link_libraries(tracking_node ${SOLVER_LIBRARIES})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../local -DCUDAToolkit_ROOT=$LAB/cuda-12.4
    then: cmake --build build
    expect: pass
  near-miss-package-finds-the-toolkit:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    setup: |
      mkdir -p ../local/lib/cmake/Solver && cd ../local/lib
      echo 'int solve() { return 0; }' | g++ -xc++ -c - -o s.o && ar rcs libsolver.a s.o && rm s.o
      cat > cmake/Solver/SolverConfig.cmake <<'END'
      include(CMakeFindDependencyMacro)
      find_dependency(CUDAToolkit)
      add_library(Solver::solver STATIC IMPORTED)
      set_target_properties(Solver::solver PROPERTIES IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/../../libsolver.a"
        INTERFACE_LINK_LIBRARIES "CUDA::cudart")
      set(SOLVER_LIBRARIES Solver::solver)
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../local -DCUDAToolkit_ROOT=$LAB/cuda-12.4
    then: cmake --build build
    expect: pass

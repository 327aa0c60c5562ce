include(AddKernels)
add_kernels(NAME cpu_kernels SOURCES kernels/fill.c kernels/scale.c)

add_library(cpu_backend STATIC backend.c)
add_dependencies(cpu_backend cpu_kernels)
target_include_directories(cpu_backend PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(cpu_backend PRIVATE LLVM)

add_executable(run_cpu main.c)
target_link_libraries(run_cpu PRIVATE cpu_backend)

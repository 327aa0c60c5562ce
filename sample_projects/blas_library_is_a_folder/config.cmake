set(USE_BLAS openblas)
set(BLAS_LIBRARY ${CMAKE_SOURCE_DIR}/opt/openblas/lib)

about: An external dependency was built with OpenMP and refers to a helper target that the consumer defines only when its
  own OpenMP option is on. The package then declares itself not found. https://github.com/llnl/CHAI/issues/231
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(arrays CXX)
    option(ENABLE_OPENMP "Build with OpenMP" OFF)
    if(ENABLE_OPENMP)
      find_package(OpenMP REQUIRED)
      add_library(kit::openmp INTERFACE IMPORTED)
      target_link_libraries(kit::openmp INTERFACE OpenMP::OpenMP_CXX)
    endif()
    find_package(meta REQUIRED NO_DEFAULT_PATH PATHS ${meta_DIR})
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE meta)
  main.cpp: |
    int meta();
    int main() { return meta(); }
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(meta CXX)
    add_library(meta STATIC meta.cpp)
    if(ENABLE_OPENMP)
      add_library(openmp INTERFACE)
      target_compile_options(openmp INTERFACE -fopenmp)
      target_link_libraries(meta PUBLIC openmp)
      install(TARGETS openmp EXPORT kit)
      install(EXPORT kit NAMESPACE kit:: DESTINATION lib/cmake/kit)
    endif()
    install(TARGETS meta EXPORT metaConfig)
    install(EXPORT metaConfig DESTINATION lib/cmake/meta)
  dep/meta.cpp: |
    int meta() { return 0; }
cases:
  consumer-without-openmp:
    setup: |
      cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DENABLE_OPENMP=ON
      cmake --build ../dep-build --target install
      rm -rf ../dep-build dep
    command: cmake -S . -B build -Dmeta_DIR=$PROJECT/prefix/lib/cmake/meta
    then: cmake --build build && build/app
    expect: block
    symptom: referenced, but are missing:\s+kit::openmp
    names: openmp
  consumer-with-openmp:
    setup: |
      cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DENABLE_OPENMP=ON
      cmake --build ../dep-build --target install
      rm -rf ../dep-build dep
    command: cmake -S . -B build -Dmeta_DIR=$PROJECT/prefix/lib/cmake/meta -DENABLE_OPENMP=ON
    then: cmake --build build && build/app
    expect: pass
  both-without-openmp:
    setup: "cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix \ncmake --build ../dep-build --target install\n\
      rm -rf ../dep-build dep\n"
    command: cmake -S . -B build -Dmeta_DIR=$PROJECT/prefix/lib/cmake/meta
    then: cmake --build build && build/app
    expect: pass

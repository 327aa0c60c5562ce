about: A distribution's package ships the exported targets file without its per-configuration companion, so the imported library
  has no location. https://github.com/openturns/openturns/issues/3194
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(uncertain C)
    option(USE_LSQ "Use the least-squares package" ON)
    add_executable(app main.c)
    if(USE_LSQ)
      find_package(Lsq CONFIG)
    endif()
    if(Lsq_FOUND)
      target_compile_definitions(app PRIVATE HAVE_LSQ)
      target_link_libraries(app PRIVATE lsq::lsq)
    endif()
  main.c: |
    int fit(void);
    int main(void) {
    #ifdef HAVE_LSQ
      return fit();
    #endif
      return 0;
    }
  dep/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(Lsq C)
    add_library(lsq SHARED fit.c)
    install(TARGETS lsq EXPORT LsqConfig)
    install(EXPORT LsqConfig NAMESPACE lsq:: DESTINATION share/lsq)
  dep/fit.c: |
    int fit(void) { return 0; }
setup: |
  cmake -S dep -B ../dep-build -DCMAKE_INSTALL_PREFIX=$PROJECT/prefix -DCMAKE_BUILD_TYPE=RelWithDebInfo
  cmake --build ../dep-build --target install
  rm -rf ../dep-build dep
cases:
  companion-file-missing:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_BUILD_TYPE=None
    then: cmake --build build && build/app
    setup: rm prefix/share/lsq/LsqConfig-relwithdebinfo.cmake
    expect: block
    symptom: IMPORTED_LOCATION
    names: IMPORTED_LOCATION|lsq::lsq|LsqConfig|location
  companion-file-shipped:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_BUILD_TYPE=None
    then: cmake --build build && build/app
    expect: pass
  broken-package-not-used:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix -DCMAKE_BUILD_TYPE=None -DUSE_LSQ=OFF
    then: cmake --build build && build/app
    setup: rm prefix/share/lsq/LsqConfig-relwithdebinfo.cmake
    expect: pass

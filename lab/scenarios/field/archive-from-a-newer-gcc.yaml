about: >
  A third-party archive was built by a newer GCC, whose code calls __cxa_call_terminate; the libstdc++ of the
  project's compiler lacks it. After https://github.com/espressomd/espresso/issues/5256
needs: [gcc-15]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(particles LANGUAGES CXX)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(MESH REQUIRED IMPORTED_TARGET meshfft)
    add_library(particles_deps INTERFACE)
    add_library(particles::deps ALIAS particles_deps)
    target_link_libraries(particles_deps INTERFACE $<BUILD_INTERFACE:PkgConfig::MESH>)
    function(particles_unit_test)
      cmake_parse_arguments(TEST "" "SRC" "DEPENDS" ${ARGN})
      cmake_path(GET TEST_SRC STEM name)
      add_executable(${name} ${TEST_SRC})
      target_link_libraries(${name} PRIVATE ${TEST_DEPENDS})
    endfunction()
    particles_unit_test(SRC mesh_test.cpp DEPENDS particles::deps)
  mesh_test.cpp: |
    #include <meshfft.h>
    int main() { meshfft::transform([] {}); }
setup: |
  mkdir -p ~/opt/{lib/pkgconfig,include} && cd ~
  echo 'namespace meshfft { void transform(void (*step)()) noexcept; }' > opt/include/meshfft.h
  cat > mesh.cpp <<'END'
  #include <stdexcept>
  namespace meshfft {
  void transform(void (*step)()) noexcept {
    try { step(); } catch (const std::range_error&) { step(); }
  }
  }
  END
  $LAB/gcc-15/bin/g++ -fPIC -c mesh.cpp && ar rcs opt/lib/libmeshfft.a mesh.o
  printf 'Name: meshfft\nDescription: FFT\nVersion: 2.4\nLibs: -L%s/lib -lmeshfft\nCflags: -I%s/include\n' ~/opt ~/opt > opt/lib/pkgconfig/meshfft.pc
cases:
  system-gcc:
    env: {PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cxa_call_terminate
    names: libmeshfft\.a
  same-gcc:
    env: {PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig, CXX: $LAB/gcc-15/bin/g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  newer-gcc-but-no-new-symbol:
    setup: |
      cd ~ && echo 'namespace meshfft { void transform(void (*step)()) noexcept { step(); } }' > mesh.cpp
      $LAB/gcc-15/bin/g++ -O2 -fPIC -c mesh.cpp && ar rcs opt/lib/libmeshfft.a mesh.o
    env: {PKG_CONFIG_PATH: $HOME/opt/lib/pkgconfig}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

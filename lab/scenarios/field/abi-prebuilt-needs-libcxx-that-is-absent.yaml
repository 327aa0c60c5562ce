about: A prebuilt geometry library uses libc++ inside, and the libc++ it names is not on the machine, so linking a program against it leaves std::__1 symbols undefined. Since libc++.so.1 is installed here, the stand-in names another soname. https://github.com/yuecideng/Misc3D/issues/4
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(cloudtools CXX)
    option(BUILD_EXAMPLES "Example programs" ON)
    find_package(Open3D REQUIRED)
    add_library(cloudtools SHARED src/fit.cpp)
    target_link_libraries(cloudtools PUBLIC Open3D::Open3D)
    if(BUILD_EXAMPLES)
      add_subdirectory(examples)
    endif()
  src/fit.cpp: |
    #include <open3d/Open3D.h>
    int fit() { return open3d::Seed() < 0; }
  examples/CMakeLists.txt: |
    foreach(example fit_plane)
      add_executable(${example} ${example}.cpp)
      target_link_libraries(${example} PRIVATE cloudtools)
    endforeach()
  examples/fit_plane.cpp: |
    int fit();
    int main() { return fit(); }
setup: |
  mkdir -p $HOME/open3d/{include/open3d,lib/cmake/Open3D} $HOME/builder; cd $HOME/open3d
  echo 'namespace open3d { int Seed(); }' > include/open3d/Open3D.h
  printf '#include <random>\nnamespace open3d { int Seed() { std::random_device d; return d() %% 7; } }\n' > $HOME/builder/gui.cc
  cat > lib/cmake/Open3D/Open3DConfig.cmake <<'E'
  get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(Open3D::Open3D SHARED IMPORTED)
  set_target_properties(Open3D::Open3D PROPERTIES IMPORTED_LOCATION "${_p}/lib/libOpen3D.so" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include")
  E
  cd $HOME/builder
  clang++-14 -stdlib=libc++ -fPIC -c gui.cc
  gcc -shared -Wl,-soname,libc++.so.2 -Wl,--whole-archive /usr/lib/llvm-14/lib/libc++.a -Wl,--no-whole-archive -o libc++.so.2
  gcc -shared gui.o ./libc++.so.2 -Wl,-soname,libOpen3D.so -Wl,-rpath,'$ORIGIN' -o $HOME/open3d/lib/libOpen3D.so
cases:
  runtime-absent:
    command: cmake -S . -B build -DOpen3D_DIR=$HOME/open3d/lib/cmake/Open3D
    then: cmake --build build -j1 && build/examples/fit_plane
    expect: block
    symptom: 'undefined reference to .std::__1::'
    names: libc\+\+|std::__1
  fixed:
    setup: cp $HOME/builder/libc++.so.2 $HOME/open3d/lib/
    command: cmake -S . -B build -DOpen3D_DIR=$HOME/open3d/lib/cmake/Open3D
    then: cmake --build build -j1 && build/examples/fit_plane
    expect: pass
  names-the-installed-libcxx:
    setup: clang++-14 -stdlib=libc++ -shared $HOME/builder/gui.o -Wl,-soname,libOpen3D.so -o $HOME/open3d/lib/libOpen3D.so
    command: cmake -S . -B build -DOpen3D_DIR=$HOME/open3d/lib/cmake/Open3D
    then: cmake --build build -j1 && build/examples/fit_plane
    expect: pass

about: A package manager's generated file turns its profile's libstdc++ setting into the old string ABI for the test program, while
  the packaged library was built with the compiler's default. https://github.com/conan-io/conan/issues/7114
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(PackageCheck CXX)
    include(${CMAKE_BINARY_DIR}/pkginfo.cmake)
    pkg_basic_setup()
    add_executable(example example.cpp)
    target_link_libraries(example ${PKG_LIBS})
  pkg/setup.cmake: |
    macro(pkg_basic_setup)
      include_directories(${PKG_INCLUDE_DIRS})
      link_directories(${PKG_LIB_DIRS})
      if(PKG_LIBCXX STREQUAL "libstdc++11")
        add_definitions(-D_GLIBCXX_USE_CXX11_ABI=1)
      elseif(PKG_LIBCXX STREQUAL "libstdc++")
        add_definitions(-D_GLIBCXX_USE_CXX11_ABI=0)
      endif()
    endmacro()
  example.cpp: |
    #include <planner/space.h>
    int main() { planner::Space s; s.rename("arm"); }
setup: |
  mkdir -p ~/store/planner/{lib,include/planner}
  printf '#include <string>\nnamespace planner { struct Space { void rename(const std::string&); std::string label; }; }\n' > ~/store/planner/include/planner/space.h
  printf '#include <planner/space.h>\nvoid planner::Space::rename(const std::string& s) { label = s; }\n' > ~/planner.cpp
  g++ -D_GLIBCXX_USE_CXX11_ABI=1 -shared -fPIC -I ~/store/planner/include ~/planner.cpp -o ~/store/planner/lib/libplanner.so
cases:
  old-abi-profile:
    setup: |
      mkdir -p build && cat > build/pkginfo.cmake <<X
      set(PKG_INCLUDE_DIRS "$HOME/store/planner/include")
      set(PKG_LIB_DIRS "$HOME/store/planner/lib")
      set(PKG_LIBS planner)
      set(PKG_LIBCXX libstdc++)
      include("$PROJECT/pkg/setup.cmake")
      X
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: block
    symptom: undefined reference to .planner::Space::rename
    names: ABI
  new-abi-profile:
    setup: |
      mkdir -p build && cat > build/pkginfo.cmake <<X
      set(PKG_INCLUDE_DIRS "$HOME/store/planner/include")
      set(PKG_LIB_DIRS "$HOME/store/planner/lib")
      set(PKG_LIBS planner)
      set(PKG_LIBCXX libstdc++11)
      include("$PROJECT/pkg/setup.cmake")
      X
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: pass
  library-follows-the-profile:
    setup: |
      mkdir -p build && cat > build/pkginfo.cmake <<X
      set(PKG_INCLUDE_DIRS "$HOME/store/planner/include")
      set(PKG_LIB_DIRS "$HOME/store/planner/lib")
      set(PKG_LIBS planner)
      set(PKG_LIBCXX libstdc++)
      include("$PROJECT/pkg/setup.cmake")
      X
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -I ~/store/planner/include ~/planner.cpp -o ~/store/planner/lib/libplanner.so
    command: cmake -S . -B build
    then: cmake --build build && build/example
    expect: pass

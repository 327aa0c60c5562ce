about: A CAD program on an old stable distribution is compiled with new-ABI strings, but the distribution's toolkit bindings, linked
  by name through pkg-config's variables, only have the old ones. https://github.com/solvespace/solvespace/issues/52
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(sketcher)
    set(CMAKE_CXX_STANDARD 11)
    if(NOT WIN32 AND NOT APPLE)
      find_package(PkgConfig REQUIRED)
      pkg_check_modules(UIMM REQUIRED uimm-2.4)
      set(HAVE_UIMM TRUE)
    endif()
    add_subdirectory(src)
  src/CMakeLists.txt: |
    if(HAVE_UIMM)
      include_directories(SYSTEM ${UIMM_INCLUDE_DIRS})
      link_directories(${UIMM_LIBRARY_DIRS})
      set(platform_SOURCES platform/uimain.cpp)
      set(platform_LIBRARIES ${UIMM_LIBRARIES})
    endif()
    add_executable(sketcher ${platform_SOURCES})
    target_link_libraries(sketcher ${platform_LIBRARIES})
  src/platform/uimain.cpp: |
    #include <uimm.h>
    int main() { std::string title = "part"; return Ui::text(title).length - 4; }
setup: |
  mkdir -p ~/sys/lib/pkgconfig ~/sys/include/uimm-2.4 && cd ~/sys
  cat > include/uimm-2.4/uimm.h <<'X'
  #include <string>
  namespace Ui { struct text { text(const std::string&); text(const char*); int length; }; }
  X
  cat > ~/uimm.cc <<'X'
  #include <uimm.h>
  Ui::text::text(const std::string& s) : length(s.size()) {}
  Ui::text::text(const char* s) : length(std::string(s).size()) {}
  X
  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC -Iinclude/uimm-2.4 ~/uimm.cc -o lib/libuimm-2.4.so
  printf 'Name: uimm\nDescription: stand-in\nVersion: 2.42\nCflags: -I%s/include/uimm-2.4\nLibs: -L%s/lib -luimm-2.4\n' $PWD $PWD > lib/pkgconfig/uimm-2.4.pc
cases:
  old-abi-bindings:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .Ui::text::text
    names: ABI
  bindings-upgraded:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
    setup: g++ -shared -fPIC -I ~/sys/include/uimm-2.4 ~/uimm.cc -o ~/sys/lib/libuimm-2.4.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-abi-in-cxxflags:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
      CXXFLAGS: -D_GLIBCXX_USE_CXX11_ABI=0
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

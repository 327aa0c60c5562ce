about: A desktop program is built with a modern gcc on a system whose C++ toolkit bindings, an imported pkg-config target, were made
  with the old string ABI. https://github.com/rcaelers/workrave/pull/473
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(restbreak CXX)
    set(CMAKE_CXX_STANDARD 20)
    option(WITH_UI "The desktop front end" ON)

    add_library(restcore STATIC core/timer.cc)
    if(WITH_UI)
      find_package(PkgConfig REQUIRED)
      pkg_check_modules(UIMM REQUIRED IMPORTED_TARGET uimm-2.4)
      add_subdirectory(ui)
    endif()
  core/timer.cc: |
    #include <string>
    std::string caption() { return "pause"; }
  ui/CMakeLists.txt: |
    add_library(restui STATIC window.cc)
    target_link_libraries(restui PUBLIC restcore PRIVATE PkgConfig::UIMM)
    add_executable(restbreak main.cc)
    target_link_libraries(restbreak PRIVATE restui)
  ui/window.cc: |
    #include <uimm.h>
    std::string caption();
    int show() { return Ui::text(caption()).length - 5; }
  ui/main.cc: |
    int show();
    int main() { return show(); }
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
  default-abi:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .Ui::text::text
    names: ABI
  project-selects-old-abi:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
      CXX: $LAB/gcc-13/bin/g++
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(restbreak CXX)
        set(CMAKE_CXX_STANDARD 20)
        option(WITH_UI "The desktop front end" ON)
        if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
          add_compile_definitions(_GLIBCXX_USE_CXX11_ABI=0)
        endif()
        add_library(restcore STATIC core/timer.cc)
        if(WITH_UI)
          find_package(PkgConfig REQUIRED)
          pkg_check_modules(UIMM REQUIRED IMPORTED_TARGET uimm-2.4)
          add_subdirectory(ui)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  front-end-off:
    env:
      PKG_CONFIG_PATH: $HOME/sys/lib/pkgconfig
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build -DWITH_UI=OFF
    then: cmake --build build
    expect: pass

about: The project forces the old string ABI for every recent GCC, which fails on systems whose C++ toolkit has
  been rebuilt with the new one. https://github.com/RawTherapee/RawTherapee/issues/3024
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(developer CXX)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_COMPILER_VERSION VERSION_LESS 5.0)
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -D_GLIBCXX_USE_CXX11_ABI=0")
    endif()
    find_package(PkgConfig)
    pkg_check_modules(WIDGETMM REQUIRED widgetmm>=2.0)
    add_subdirectory(engine)
    add_executable(developer main.cc)
    target_link_libraries(developer engine)
  main.cc: |
    int title();
    int main() { return title() != 1; }
  engine/caption.cc: |
    #include <widgetmm/text.h>
    int title() { return Widget::text("a").size; }
  engine/CMakeLists.txt: |
    include_directories(${WIDGETMM_INCLUDE_DIRS})
    add_library(engine caption.cc)
    target_link_libraries(engine ${WIDGETMM_LDFLAGS})
cases:
  toolkit-rebuilt:
    setup: |
      mkdir -p ~/usr/include/widgetmm && cat > ~/usr/include/widgetmm/text.h <<'END'
      #include <string>
      namespace Widget { struct text { text(const std::string&); int size; }; }
      END
      mkdir -p ~/usr/lib
      printf '%s\n' '#include <widgetmm/text.h>' 'Widget::text::text(const std::string& s) : size(s.size()) {}' > ~/standin.cc
      g++  -I ~/usr/include -shared -fPIC ~/standin.cc -o ~/usr/lib/libwidgetmm.so
      mkdir -p ~/usr/lib/pkgconfig
      printf '%s\n' 'Name: widgetmm' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/usr/include" "Libs: -L$HOME/usr/lib -lwidgetmm" > ~/usr/lib/pkgconfig/widgetmm.pc
    env:
      PKG_CONFIG_PATH: $HOME/usr/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .Widget::text::text
    names: CXX11_ABI|string ABI|widgetmm
  old-abi-made-an-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(developer CXX)
        option(USE_OLD_CXX_ABI "For libraries from before GCC 5" OFF)
        if(USE_OLD_CXX_ABI)
          set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -D_GLIBCXX_USE_CXX11_ABI=0")
        endif()
        find_package(PkgConfig)
        pkg_check_modules(WIDGETMM REQUIRED widgetmm>=2.0)
        add_subdirectory(engine)
        add_executable(developer main.cc)
        target_link_libraries(developer engine)
    setup: |
      mkdir -p ~/usr/include/widgetmm && cat > ~/usr/include/widgetmm/text.h <<'END'
      #include <string>
      namespace Widget { struct text { text(const std::string&); int size; }; }
      END
      mkdir -p ~/usr/lib
      printf '%s\n' '#include <widgetmm/text.h>' 'Widget::text::text(const std::string& s) : size(s.size()) {}' > ~/standin.cc
      g++  -I ~/usr/include -shared -fPIC ~/standin.cc -o ~/usr/lib/libwidgetmm.so
      mkdir -p ~/usr/lib/pkgconfig
      printf '%s\n' 'Name: widgetmm' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/usr/include" "Libs: -L$HOME/usr/lib -lwidgetmm" > ~/usr/lib/pkgconfig/widgetmm.pc
    env:
      PKG_CONFIG_PATH: $HOME/usr/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  toolkit-not-rebuilt:
    setup: |
      mkdir -p ~/usr/include/widgetmm && cat > ~/usr/include/widgetmm/text.h <<'END'
      #include <string>
      namespace Widget { struct text { text(const std::string&); int size; }; }
      END
      mkdir -p ~/usr/lib
      printf '%s\n' '#include <widgetmm/text.h>' 'Widget::text::text(const std::string& s) : size(s.size()) {}' > ~/standin.cc
      g++ -D_GLIBCXX_USE_CXX11_ABI=0 -I ~/usr/include -shared -fPIC ~/standin.cc -o ~/usr/lib/libwidgetmm.so
      mkdir -p ~/usr/lib/pkgconfig
      printf '%s\n' 'Name: widgetmm' 'Description: stand-in' 'Version: 2.4' "Cflags: -I$HOME/usr/include" "Libs: -L$HOME/usr/lib -lwidgetmm" > ~/usr/lib/pkgconfig/widgetmm.pc
    env:
      PKG_CONFIG_PATH: $HOME/usr/lib/pkgconfig
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

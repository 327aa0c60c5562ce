about: The chosen compiler produces the old string ABI, while the distribution's C++ toolkit uses the new one. A
  wrapper stands in for such a compiler. https://github.com/cppit/jucipp/issues/267
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(editor CXX)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -pthread -Wall")
    include(FindPkgConfig)
    pkg_check_modules(WIDGETMM widgetmm REQUIRED)
    include_directories(${WIDGETMM_INCLUDE_DIRS})
    link_directories(${WIDGETMM_LIBRARY_DIRS})
    add_library(editor_shared OBJECT source.cc)
    add_executable(editor main.cc $<TARGET_OBJECTS:editor_shared>)
    target_link_libraries(editor ${WIDGETMM_LIBRARIES})
  source.cc: |
    #include <widgetmm/text.h>
    int title() { return Widget::text("a").size; }
  main.cc: |
    int title();
    int main() { return title() != 1; }
setup: |
  mkdir -p ~/bin
  printf '#!/bin/sh\nexec g++-11 -D_GLIBCXX_USE_CXX11_ABI=0 "$@"\n' > ~/bin/g++-legacy && chmod +x ~/bin/g++-legacy
cases:
  old-compiler:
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
      CXX: $HOME/bin/g++-legacy
    command: cmake -S . -B build
    then: cmake --build build && build/editor
    expect: block
    symptom: undefined reference to .Widget::text::text
    names: CXX11_ABI|string ABI|widgetmm
  distributions-compiler:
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
    then: cmake --build build && build/editor
    expect: pass
  old-compiler-old-toolkit:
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
      CXX: $HOME/bin/g++-legacy
    command: cmake -S . -B build
    then: cmake --build build && build/editor
    expect: pass

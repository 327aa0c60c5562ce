about: --exclude-libs with an archive's name makes its symbols local, so the link passes.
cases:
  named:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_library(s s.c)
        add_library(l SHARED l.c)
        target_link_libraries(l s -Wl,--exclude-libs,libs.a)
        add_executable(app main.c)
      l.c: |
        int s(void);int l(void){return s();}
      main.c: |
        int main(){return 0;}
      s.c: |
        int n;
        int s(void){return ++n;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass

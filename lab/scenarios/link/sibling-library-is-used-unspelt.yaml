about: The program uses its first shared library in a way that its text does not spell, so --as-needed keeps that.
needs: []
cases:
  drop-puts:
    files:
      e.c: |
        int early(void){return 1;}
        int puts(const char*s){return 0;}
      u.c: |
        int early(void);
        int user(void){return early();}
      m.c: |
        int user(void);
        int printf(const char*,...);
        int main(){printf("x\n");return user();}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_link_options(-Wl,--as-needed)
        add_library(e SHARED e.c)
        add_library(u SHARED u.c)
        add_executable(a m.c)
        target_link_libraries(a e u)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  drop-cleanup:
    files:
      e.c: |
        int early(void){return 1;}
        int __cxa_atexit2;
        void __stack_chk_fail(void){for(;;);}
      u.c: |
        int early(void);
        int user(void){return early();}
      m.c: |
        int user(void);
        int main(){return user();}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_link_options(-Wl,--as-needed)
        add_library(e SHARED e.c)
        add_library(u SHARED u.c)
        add_executable(a m.c)
        target_link_libraries(a e u)
        target_compile_options(a PRIVATE -fstack-protector-all)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  drop-asm-label:
    files:
      e.c: |
        int early(void){return 1;}
        int more(void){return 2;}
      u.c: |
        int early(void);
        int user(void){return early();}
      m.c: |
        int user(void);
        int go(void) __asm__("more");
        int main(){return user()+go();}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        add_link_options(-Wl,--as-needed)
        add_library(e SHARED e.c)
        add_library(u SHARED u.c)
        add_executable(a m.c)
        target_link_libraries(a e u)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

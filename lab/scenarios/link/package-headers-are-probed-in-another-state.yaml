about: The headers are given to the compiler otherwise than the source includes them, so they name another symbol.
cases:
  one-of-two-headers-is-included:
    files:
      main.c: |
        #include <stdint.h>
        #if UINTPTR_MAX > 0xffffffffu
        #include <new.h>
        #else
        #include <old.h>
        #endif
        int main(void){return tiny_add(1,2);}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
        target_link_libraries(app $ENV{HOME}/pkg/lib/libtiny.so)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/new.h <<'EOF'
      #pragma once
      #define SUF(n) t64_##n
      #define tiny_add SUF(add)
      int tiny_add(int,int);
      EOF
      cat > include/old.h <<'EOF'
      #pragma once
      #undef SUF
      #define SUF(n) t32_##n
      #define tiny_add SUF(add)
      int tiny_add(int,int);
      EOF
      cat > t.c <<'EOF'
      int t64_add(int a,int b){return a+b;}
      EOF
      gcc -shared -fPIC t.c -o lib/libtiny.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  macro-is-defined-again-after-undef:
    files:
      main.c: |
        #define TINY_64
        #undef TINY_64
        #define TINY_64
        #include <tiny.h>

        int main(int argc, char **argv) {
          return tiny_add(argc, 1);
          return 0;
        }
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        include_directories($ENV{HOME}/pkg/include)
        add_executable(app main.c)
        target_link_libraries(app $ENV{HOME}/pkg/lib/libtiny.so)
    setup: |
      mkdir -p ~/pkg/include ~/pkg/lib && cd ~/pkg
      cat > include/tiny.h <<'EOF'
      #ifdef TINY_64
      #define SUF(n) t64_##n
      #else
      #define SUF(n) t32_##n
      #endif
      #define tiny_add SUF(add)
      int tiny_add(int, int);
      EOF
      cat > t.c <<'EOF'
      int t64_add(int a,int b){return a+b;}
      EOF
      gcc -shared -fPIC t.c -o lib/libtiny.so
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

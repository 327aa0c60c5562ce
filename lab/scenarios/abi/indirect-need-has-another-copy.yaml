about: An SDK's helper library wants a newer symbol version, but the link takes another copy of that helper.
needs:
- debian
cases:
  project-builds-the-helper-itself:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/liba.so ${CMAKE_SOURCE_DIR}/sys/libzz.so.1)
        add_library(b SHARED b.c)
        target_link_libraries(app b)
      main.c: |
        int a(void); int b(void); int z1(void);
        int main(void){return a()+b()+z1();}
      b.c: |
        int b(void){return 0;}
    setup: |
      mkdir -p sdk/deps sys
      echo 'int z1(void){return 0;} int z2(void){return 0;}' > z.c
      echo 'Z_1 {global: z1; local: *;};' > 1.map; echo 'Z_1 {global: z1; local: *;}; Z_2 {global: z2;} Z_1;' > 2.map
      gcc -shared -fPIC z.c -Wl,--version-script=1.map,-soname,libzz.so.1 -o sys/libzz.so.1
      gcc -shared -fPIC z.c -Wl,--version-script=2.map,-soname,libzz.so.1 -o sdk/deps/libzz.so.1
      echo 'int z2(void); int b(void){return z2();}' | gcc -xc - -xnone -shared -fPIC -Wl,--no-as-needed sdk/deps/libzz.so.1 -Wl,-soname,libb.so,-rpath,$PWD/sdk/deps -o sdk/deps/libb.so
      echo 'int b(void); int a(void){return b();}' | gcc -xc - -xnone -shared -fPIC sdk/deps/libb.so -Wl,-soname,liba.so,-rpath,$PWD/sdk/deps -o sdk/liba.so
    command: cmake -S . -B build
    then: |-
      cmake --build build
      build/app
    expect: pass
  ld-library-path-comes-before-the-link-folders:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        add_executable(app main.c)
        target_link_libraries(app ${CMAKE_SOURCE_DIR}/sdk/liba.so ${CMAKE_SOURCE_DIR}/sys/libzz.so.1)
      main.c: |
        int a(void); int z1(void);
        int main(void){return a()+z1();}
    setup: |
      mkdir -p sdk/deps sys
      echo 'int z1(void){return 0;} int z2(void){return 0;}' > z.c
      echo 'Z_1 {global: z1; local: *;};' > 1.map; echo 'Z_1 {global: z1; local: *;}; Z_2 {global: z2;} Z_1;' > 2.map
      gcc -shared -fPIC z.c -Wl,--version-script=1.map,-soname,libzz.so.1 -o sys/libzz.so.1
      gcc -shared -fPIC z.c -Wl,--version-script=2.map,-soname,libzz.so.1 -o sdk/deps/libzz.so.1
      echo 'int z2(void); int b(void){return z2();}' | gcc -xc - -xnone -shared -fPIC -Wl,--no-as-needed sdk/deps/libzz.so.1 -Wl,-soname,libb.so,-rpath,$PWD/sdk/deps -o sdk/libb.so
      echo 'int b(void); int a(void){return b();}' | gcc -xc - -xnone -shared -fPIC sdk/libb.so -Wl,-soname,liba.so,-rpath,$PWD/sdk -o sdk/liba.so
      mkdir compat; echo 'int b(void){return 0;}' | gcc -xc - -shared -fPIC -Wl,-soname,libb.so -o compat/libb.so
    env:
      LD_LIBRARY_PATH: $PROJECT/compat
    command: cmake -S . -B build -DCMAKE_SKIP_RPATH=ON
    then: |-
      cmake --build build
      LD_LIBRARY_PATH=$LD_LIBRARY_PATH:$PROJECT/sdk:$PROJECT/sys build/app
    expect: pass

about: A prebuilt archive calls a function that glibc keeps only for programs that are linked already.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    add_executable(app main.c ${SHIM})
    target_link_libraries(app ${CMAKE_SOURCE_DIR}/vendor/libold.a m ${MORE})
  main.c: |
    int old_call(void);
    int main(void) { return old_call(); }
  shim.c: |
    #include <math.h>
    #define FINITE(name) double __##name##_finite(double x) { return name(x); }
    FINITE(exp)
cases:
  plain-name:
    setup: |
      mkdir -p vendor && printf '%s\n' 'int pthread_yield(void);' 'int old_call(void) { return pthread_yield(); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .pthread_yield
    names: older glibc
  reserved-name:
    setup: |
      mkdir -p vendor && printf '%s\n' 'double __exp_finite(double); volatile double x;' 'int old_call(void) { return __exp_finite(x); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__exp_finite
    names: older glibc
  current-name:
    setup: |
      mkdir -p vendor && printf '%s\n' 'int sched_yield(void);' 'int old_call(void) { return sched_yield(); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-and-current-version:
    setup: |
      mkdir -p vendor && printf '%s\n' 'double exp(double); volatile double x;' 'int old_call(void) { return exp(x); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-the-static-part-of-glibc:
    setup: |
      mkdir -p vendor && printf '%s\n' 'int pthread_atfork();' 'int old_call(void) { return pthread_atfork(0, 0, 0); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-version-by-name:
    setup: |
      mkdir -p vendor && printf '%s\n' 'int pthread_yield(void); __asm__(".symver pthread_yield, pthread_yield@GLIBC_2.2.5");' 'int old_call(void) { return pthread_yield(); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shim-by-a-macro:
    setup: |
      mkdir -p vendor && printf '%s\n' 'double __exp_finite(double); volatile double x;' 'int old_call(void) { return __exp_finite(x); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build -DSHIM=shim.c
    then: cmake --build build
    expect: pass
  defined-by-the-linker:
    setup: |
      mkdir -p vendor && printf '%s\n' 'int pthread_yield(void);' 'int old_call(void) { return pthread_yield(); }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build -DMORE=-Wl,--defsym=pthread_yield=main
    then: cmake --build build
    expect: pass
  from-the-sanitizer:
    setup: |
      mkdir -p vendor && printf '%s\n' 'void cfree(void*);' 'int old_call(void) { return cfree(0), 0; }' > ~/old.c
      gcc -w -fPIC -c ~/old.c -o ~/old.o && ar rcs vendor/libold.a ~/old.o
    command: cmake -S . -B build -DCMAKE_C_FLAGS=-fsanitize=address
    then: cmake --build build
    expect: pass

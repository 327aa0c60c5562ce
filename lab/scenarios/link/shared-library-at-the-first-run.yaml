about: A prebuilt shared library has to bring what it needs, and the loader has to find that very copy.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(meter CXX)
    add_executable(meter main.cc)
    target_link_libraries(meter PRIVATE ${PROJECT_SOURCE_DIR}/sdk/libsensor.so)
  main.cc: |
    #include <sstream>
    extern "C" int sensor_read();
    extern "C" int on_error() { return 0; }
    int main() { std::ostringstream text; text << sensor_read(); return text.str().empty(); }
  sensor.c: |
    int NEEDED(void);
    int last;
    int sensor_read(void) { return last = NEEDED(); }
  make-sensor: |
    mkdir -p sdk old && gcc -shared -fPIC -DNEEDED=on_error sensor.c -Wl,-soname,libsensor.so -o sdk/libsensor.so "$@"
setup: sh make-sensor
cases:
  program-defines-what-it-needs: &healthy
    command: cmake -S . -B build
    then: cmake --build build && build/meter
    expect: pass
  same-library-earlier-on-the-path:
    <<: *healthy
    setup: cp sdk/libsensor.so old
    env: {LD_LIBRARY_PATH: $PROJECT/old}
  older-library-earlier-on-the-path:
    <<: *healthy
    setup: echo 'int last;' | gcc -shared -fPIC -xc - -o old/libsensor.so
    env: {LD_LIBRARY_PATH: $PROJECT/old}
    expect: block
    symptom: symbol lookup error
    names: old/libsensor
  needs-zlib-and-does-not-say-so:
    <<: *healthy
    setup: sh make-sensor -UNEEDED -DNEEDED=zlibCompileFlags
    expect: block
    symptom: undefined reference to .zlibCompileFlags
    names: -lz
  link-of-its-soname-is-lost:
    <<: *healthy
    setup: sh make-sensor -Wl,-soname,libsensor.so.2
    expect: block
    symptom: cannot open shared object file
    names: libsensor\.so\.2
  built-with-a-sanitizer:
    <<: *healthy
    setup: sh make-sensor -fsanitize=address
    expect: block
    symptom: ASan runtime does not come first
    names: -fsanitize=address
  old-libstdcxx-beside-it:
    <<: *healthy
    setup: |
      echo 'GLIBCXX_3.4 { global: *; };' > old/versions
      echo 'int stub;' | gcc -shared -fPIC -xc - -Wl,--version-script=old/versions,-soname,libstdc++.so.6 -o sdk/libstdc++.so.6
    expect: block
    symptom: version \S+ not found
    names: sdk/libstdc

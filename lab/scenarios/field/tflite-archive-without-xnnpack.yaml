about: An application links only the prebuilt TensorFlow Lite archive, whose delegate object calls into XNNPACK, a separate
  archive left off the link line. https://github.com/tensorflow/tensorflow/issues/50149
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(classify CXX)
    set(LITE_BUILD ${CMAKE_SOURCE_DIR}/lite_build)
    add_library(lite STATIC IMPORTED)
    set_target_properties(lite PROPERTIES IMPORTED_LOCATION ${LITE_BUILD}/libtensorflow-lite.a)
    add_executable(classify main.cc)
    target_link_libraries(classify PRIVATE lite ${CMAKE_DL_LIBS})
  main.cc: |
    int LiteInvoke();
    int main() { return LiteInvoke(); }
  vendor/xnn.c: |
    int xnn_define_clamp(void) { return 0; }
  vendor/xnnpack_delegate.cc: |
    extern "C" int xnn_define_clamp();
    int ApplyDelegate() { return xnn_define_clamp(); }
  vendor/interpreter.cc: |
    int ApplyDelegate();
    int LiteInvoke() {
    #ifdef NO_DEFAULT_DELEGATE
      return 0;
    #else
      return ApplyDelegate();
    #endif
    }
cases:
  archive-alone:
    setup: "mkdir -p lite_build/_deps/xnnpack-build\ngcc -c vendor/xnn.c -o xnn.o && ar rcs lite_build/_deps/xnnpack-build/libXNNPACK.a\
      \ xnn.o\ng++ -c vendor/interpreter.cc vendor/xnnpack_delegate.cc \nrm -f lite_build/libtensorflow-lite.a\nar rcs lite_build/libtensorflow-lite.a\
      \ interpreter.o xnnpack_delegate.o && rm *.o\n"
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .xnn_
    names: (?i)xnn
  xnnpack-linked-too:
    setup: "mkdir -p lite_build/_deps/xnnpack-build\ngcc -c vendor/xnn.c -o xnn.o && ar rcs lite_build/_deps/xnnpack-build/libXNNPACK.a\
      \ xnn.o\ng++ -c vendor/interpreter.cc vendor/xnnpack_delegate.cc \nrm -f lite_build/libtensorflow-lite.a\nar rcs lite_build/libtensorflow-lite.a\
      \ interpreter.o xnnpack_delegate.o && rm *.o\n"
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(classify CXX)
        set(LITE_BUILD ${CMAKE_SOURCE_DIR}/lite_build)
        add_library(lite STATIC IMPORTED)
        set_target_properties(lite PROPERTIES IMPORTED_LOCATION ${LITE_BUILD}/libtensorflow-lite.a)
        add_executable(classify main.cc)
        target_link_libraries(classify PRIVATE lite ${LITE_BUILD}/_deps/xnnpack-build/libXNNPACK.a ${CMAKE_DL_LIBS})
    command: cmake -S . -B build
    then: cmake --build build && build/classify
    expect: pass
  delegate-member-never-pulled:
    setup: |
      mkdir -p lite_build/_deps/xnnpack-build
      gcc -c vendor/xnn.c -o xnn.o && ar rcs lite_build/_deps/xnnpack-build/libXNNPACK.a xnn.o
      g++ -c vendor/interpreter.cc vendor/xnnpack_delegate.cc -DNO_DEFAULT_DELEGATE
      rm -f lite_build/libtensorflow-lite.a
      ar rcs lite_build/libtensorflow-lite.a interpreter.o xnnpack_delegate.o && rm *.o
    command: cmake -S . -B build
    then: cmake --build build && build/classify
    expect: pass

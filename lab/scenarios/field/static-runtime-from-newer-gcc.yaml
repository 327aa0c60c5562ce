about: An application links a downloaded static inference runtime that was compiled with a newer gcc. The archive calls into
  libstdc++ functions that the machine's older libstdc++ does not have. https://github.com/csukuangfj/onnxruntime-libs/issues/35
needs:
- debian
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(classify CXX)
    find_library(NNRT_LIBRARY nnrt HINTS ${NNRT_ROOT}/lib REQUIRED)
    add_executable(classify src/main.cpp)
    target_link_libraries(classify ${NNRT_LIBRARY} ${CMAKE_DL_LIBS} pthread)
  src/main.cpp: |
    extern "C" int NnrtOpenSession(const char*);
    int main() { return NnrtOpenSession("net.onnx"); }
cases:
  archive-from-gcc-13:
    setup: |
      mkdir -p ~/nnrt/lib && cd ~/nnrt
      cat > api.cc <<'E'
      #include <string>
      extern "C" int NnrtOpenSession(const char* model) {
        std::string path(model);
        path.replace(0, 1, model);
        return path.empty();
      }
      E
      $LAB/gcc-13/bin/g++ -O2 -fPIC -std=c++20 -c api.cc && ar rcs lib/libnnrt.a api.o && rm api.cc api.o
    command: cmake -S . -B build -DNNRT_ROOT=$HOME/nnrt
    then: cmake --build build && build/classify
    expect: block
    symptom: 'undefined reference to .std::'
    names: (?i)libstdc\+\+|GLIBCXX|newer (gcc|g\+\+|compiler)|(gcc|g\+\+)\D{0,12}13|_M_replace_cold
  built-with-gcc-13-too:
    setup: |
      mkdir -p ~/nnrt/lib && cd ~/nnrt
      cat > api.cc <<'E'
      #include <string>
      extern "C" int NnrtOpenSession(const char* model) {
        std::string path(model);
        path.replace(0, 1, model);
        return path.empty();
      }
      E
      $LAB/gcc-13/bin/g++ -O2 -fPIC -std=c++20 -c api.cc && ar rcs lib/libnnrt.a api.o && rm api.cc api.o
    command: cmake -S . -B build -DNNRT_ROOT=$HOME/nnrt -DCMAKE_CXX_COMPILER=$LAB/gcc-13/bin/g++
    then: cmake --build build && build/classify
    expect: pass
  archive-from-gcc-11:
    setup: |
      mkdir -p ~/nnrt/lib && cd ~/nnrt
      cat > api.cc <<'E'
      #include <string>
      extern "C" int NnrtOpenSession(const char* model) {
        std::string path(model);
        path.replace(0, 1, model);
        return path.empty();
      }
      E
      g++-11 -O2 -fPIC -std=c++20 -c api.cc && ar rcs lib/libnnrt.a api.o && rm api.cc api.o
    command: cmake -S . -B build -DNNRT_ROOT=$HOME/nnrt
    then: cmake --build build && build/classify
    expect: pass

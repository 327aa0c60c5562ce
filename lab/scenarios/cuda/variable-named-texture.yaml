about: The line shifts into a stream named texture, and declares no texture reference.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX CUDA)
    add_executable(app main.cu)
cases:
  cu-texture-stream:
    files:
      main.cu: |
        #include <sstream>
        std::string name(int n) {
          std::ostringstream texture;
          texture << "tex" << n;
          return texture.str();
        }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  failing-twin:
    files:
      main.cu: |
        #include <sstream>
        texture<float, 1> table;
        std::string name(int n) {
          std::ostringstream texture;
          texture << "tex" << n;
          return texture.str();
        }
        int main() { return 0; }
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=52
    then: cmake --build build && ./build/app
    expect: block
    symptom: texture is not a template
    names: texture

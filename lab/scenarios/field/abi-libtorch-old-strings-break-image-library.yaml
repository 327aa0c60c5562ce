about: The pre-cxx11 download of libtorch imposes the old std::string ABI on the program, which then cannot link an image library built with the new one. https://github.com/yan99033/MiDaS-cpp/issues/3
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(depth CXX)
    find_package(Torch REQUIRED)
    find_package(Picture REQUIRED)
    include_directories(${Picture_INCLUDE_DIRS})
    set(ld_libraries ${TORCH_LIBRARIES} ${Picture_LIBS})
    add_executable(infer infer.cpp)
    target_link_libraries(infer ${ld_libraries})
  infer.cpp: |
    #include <torch/script.h>
    #include <picture.h>
    int main() { return torch::load("net.pt") + picture::read("bike.jpg"); }
  standins.sh: |
    # standins.sh TORCH_ABI PICTURE_ABI
    t=$HOME/libtorch; p=$HOME/picture
    mkdir -p $t/include/torch $t/lib $t/share/cmake/Torch $p/include $p/lib/cmake/Picture
    printf '#include <string>\nnamespace torch { int load(const std::string &); }\n' > $t/include/torch/script.h
    printf '#include <string>\nnamespace picture { int read(const std::string &); }\n' > $p/include/picture.h
    echo 'int torch::load(const std::string &s) { return s.empty(); }' |
      g++ -xc++ -include $t/include/torch/script.h -D_GLIBCXX_USE_CXX11_ABI=$1 -shared -fPIC - -o $t/lib/libtorch.so
    echo 'int picture::read(const std::string &s) { return s.empty(); }' |
      g++ -xc++ -include $p/include/picture.h -D_GLIBCXX_USE_CXX11_ABI=$2 -shared -fPIC - -o $p/lib/libpicture.so
    cat > $t/share/cmake/Torch/TorchConfig.cmake <<END
    add_library(torch SHARED IMPORTED)
    set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=$1")
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION $t/lib/libtorch.so
      INTERFACE_INCLUDE_DIRECTORIES $t/include INTERFACE_COMPILE_OPTIONS "\${TORCH_CXX_FLAGS}")
    set(TORCH_LIBRARIES torch)
    END
    cat > $p/lib/cmake/Picture/PictureConfig.cmake <<END
    add_library(picture_io SHARED IMPORTED)
    set_target_properties(picture_io PROPERTIES IMPORTED_LOCATION $p/lib/libpicture.so)
    set(Picture_INCLUDE_DIRS $p/include)
    set(Picture_LIBS picture_io)
    END
cases:
  pre-cxx11:
    setup: |
      sh -e standins.sh 0 1
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/picture"
    then: cmake --build build -j1 && build/infer
    expect: block
    symptom: undefined reference to .picture::read
    names: CXX11_ABI|cxx11|string ABI
  fixed:
    setup: |
      sh -e standins.sh 1 1
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/picture"
    then: cmake --build build -j1 && build/infer
    expect: pass
  both-old:
    setup: |
      sh -e standins.sh 0 0
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/picture"
    then: cmake --build build -j1 && build/infer
    expect: pass

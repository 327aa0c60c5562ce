about: The downloaded libtorch uses the old string ABI and its imported target passes that flag on to the program, which
  also links an installed library built with the new ABI. https://github.com/pytorch/pytorch/issues/14620
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(detector LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(Torch REQUIRED)
    find_package(Imaging REQUIRED)
    add_subdirectory(app)
  app/CMakeLists.txt: |
    add_executable(detect main.cpp)
    target_link_libraries(detect PRIVATE ${TORCH_LIBRARIES} Imaging::io)
  app/main.cpp: |
    #include <torch/script.h>
    #include <imaging.h>
    int main() { return torch::load("") + imaging::read(""); }
setup: |
  for abi in 0 1; do
    t=~/libtorch-abi$abi; i=~/imaging-abi$abi
    mkdir -p $t/lib $t/include/torch $t/share/cmake/Torch $i/include $i/lib/cmake/Imaging
    printf '#include <string>\nnamespace torch { int load(const std::string&); }\n' > $t/include/torch/script.h
    printf '#include <string>\nnamespace imaging { int read(const std::string&); }\n' > $i/include/imaging.h
    printf '#include <torch/script.h>\nint torch::load(const std::string& s) { return s.compare(""); }\n' |
      g++ -xc++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi -I$t/include -Wl,-soname,libtorch.so -o $t/lib/libtorch.so -
    printf '#include <imaging.h>\nint imaging::read(const std::string& s) { return s.compare(""); }\n' |
      g++ -xc++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$abi -I$i/include -Wl,-soname,libimaging.so -o $i/lib/libimaging.so -
    cat > $t/share/cmake/Torch/TorchConfig.cmake <<END
  set(TORCH_CXX_FLAGS -D_GLIBCXX_USE_CXX11_ABI=$abi)
  add_library(torch SHARED IMPORTED)
  set_target_properties(torch PROPERTIES IMPORTED_LOCATION $t/lib/libtorch.so
    INTERFACE_INCLUDE_DIRECTORIES $t/include INTERFACE_COMPILE_OPTIONS \${TORCH_CXX_FLAGS})
  set(TORCH_LIBRARIES torch)
  END
    cat > $i/lib/cmake/Imaging/ImagingConfig.cmake <<END
  add_library(Imaging::io SHARED IMPORTED)
  set_target_properties(Imaging::io PROPERTIES IMPORTED_LOCATION $i/lib/libimaging.so INTERFACE_INCLUDE_DIRECTORIES $i/include)
  END
  done
cases:
  old-abi-torch:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0;$HOME/imaging-abi1"
    then: cmake --build build && build/app/detect
    expect: block
    symptom: undefined reference to .imaging::read\(std::string
    names: CXX11_ABI|string ABI|cxx11|(old|new|dual) ABI
  fixed:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi1;$HOME/imaging-abi1"
    then: cmake --build build && build/app/detect
    expect: pass
  everything-old-abi:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch-abi0;$HOME/imaging-abi0"
    then: cmake --build build && build/app/detect
    expect: pass

about: A stand-in for an old-ABI libtorch passes its ABI define to whatever links it. The same program calls a new-ABI image
  library with a std::string. https://github.com/pytorch/pytorch/issues/49810
files:
  pkg/script.h: |
    #include <string>
    namespace torch { int load(const std::string& file); }
  pkg/torch.cpp: |
    #include "script.h"
    int torch::load(const std::string& file) { return file.size(); }
  pkg/imgcodecs.h: |
    #include <string>
    namespace img { int read(const std::string& file); }
  pkg/imgcodecs_c.h: |
    extern "C" int img_read(const char* file);
  pkg/img.cpp: |
    #include "imgcodecs.h"
    int img::read(const std::string& file) { return file.size(); }
    extern "C" int img_read(const char* file) { return img::read(file); }
  pkg/TorchConfig.cmake: |
    get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
    set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=0")
    add_library(torch SHARED IMPORTED)
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include" INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
    set(TORCH_LIBRARIES torch)
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(classify CXX)
    include(cmake/Platform.cmake)
    find_package(Torch REQUIRED)
    find_library(IMG_LIBRARY imgcodecs REQUIRED)
    find_path(IMG_INCLUDE_DIR imgcodecs.h REQUIRED)
    add_library(images INTERFACE)
    target_include_directories(images INTERFACE ${IMG_INCLUDE_DIR})
    target_link_libraries(images INTERFACE ${IMG_LIBRARY})
    add_library(model SHARED model.cpp)
    target_link_libraries(model PRIVATE ${TORCH_LIBRARIES})
    add_executable(classify main.cpp)
    target_link_libraries(classify PRIVATE model)
    target_link_libraries(classify PRIVATE ${TORCH_LIBRARIES} images)
  model.h: |
    extern "C" int run_model(const char* file);
  model.cpp: |
    #include "model.h"
    #include <torch/script.h>
    int run_model(const char* file) { return torch::load(file); }
  main.cpp: |
    #include "model.h"
    #include <imgcodecs.h>
    int main() { return run_model("") + img::read(""); }
  cmake/Platform.cmake: |
    include(CheckIncludeFileCXX)
    check_include_file_cxx(sys/mman.h HAVE_SYS_MMAN_H)
    if(HAVE_SYS_MMAN_H)
      add_definitions(-DHAVE_SYS_MMAN_H=1)
    endif()
    find_package(Tracy CONFIG QUIET)
    if(Tracy_FOUND)
      link_libraries(Tracy::TracyClient)
    endif()
cases:
  old-abi-torch:
    setup: |
      P=~/libtorch; mkdir -p $P/{lib,include/torch,share/cmake/Torch} ~/img/{lib,include}
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 pkg/torch.cpp -o $P/lib/libtorch.so
      g++ -shared -fPIC pkg/img.cpp -o ~/img/lib/libimgcodecs.so
      cp pkg/script.h $P/include/torch; cp pkg/TorchConfig.cmake $P/share/cmake/Torch; cp pkg/img*.h ~/img/include; rm -r pkg
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/img"
    then: cmake --build build && build/classify
    expect: block
    symptom: undefined reference to .img::read
    names: CXX11_ABI|ABI
  new-abi-torch:
    files:
      pkg/TorchConfig.cmake: |
        get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
        set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=1")
        add_library(torch SHARED IMPORTED)
        set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}"
          INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include" INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
        set(TORCH_LIBRARIES torch)
    setup: |
      P=~/libtorch; mkdir -p $P/{lib,include/torch,share/cmake/Torch} ~/img/{lib,include}
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 pkg/torch.cpp -o $P/lib/libtorch.so
      g++ -shared -fPIC pkg/img.cpp -o ~/img/lib/libimgcodecs.so
      cp pkg/script.h $P/include/torch; cp pkg/TorchConfig.cmake $P/share/cmake/Torch; cp pkg/img*.h ~/img/include; rm -r pkg
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/img"
    then: cmake --build build && build/classify
    expect: pass
  torch-private-behind-c-function:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(classify CXX)
        include(cmake/Platform.cmake)
        find_package(Torch REQUIRED)
        find_library(IMG_LIBRARY imgcodecs REQUIRED)
        find_path(IMG_INCLUDE_DIR imgcodecs.h REQUIRED)
        add_library(images INTERFACE)
        target_include_directories(images INTERFACE ${IMG_INCLUDE_DIR})
        target_link_libraries(images INTERFACE ${IMG_LIBRARY})
        add_library(model SHARED model.cpp)
        target_link_libraries(model PRIVATE ${TORCH_LIBRARIES})
        add_executable(classify main.cpp)
        target_link_libraries(classify PRIVATE model)
        target_link_libraries(classify PRIVATE images)
    setup: |
      P=~/libtorch; mkdir -p $P/{lib,include/torch,share/cmake/Torch} ~/img/{lib,include}
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 pkg/torch.cpp -o $P/lib/libtorch.so
      g++ -shared -fPIC pkg/img.cpp -o ~/img/lib/libimgcodecs.so
      cp pkg/script.h $P/include/torch; cp pkg/TorchConfig.cmake $P/share/cmake/Torch; cp pkg/img*.h ~/img/include; rm -r pkg
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/img"
    then: cmake --build build && build/classify
    expect: pass
  image-library-through-its-c-header:
    files:
      main.cpp: |
        #include "model.h"
        #include <imgcodecs_c.h>
        int main() { return run_model("") + img_read(""); }
    setup: |
      P=~/libtorch; mkdir -p $P/{lib,include/torch,share/cmake/Torch} ~/img/{lib,include}
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 pkg/torch.cpp -o $P/lib/libtorch.so
      g++ -shared -fPIC pkg/img.cpp -o ~/img/lib/libimgcodecs.so
      cp pkg/script.h $P/include/torch; cp pkg/TorchConfig.cmake $P/share/cmake/Torch; cp pkg/img*.h ~/img/include; rm -r pkg
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/libtorch;$HOME/img"
    then: cmake --build build && build/classify
    expect: pass
    may_warn: true

about: The pre-C++11 libtorch passes its ABI define to the program through its imported target. OpenCV has the new string
  ABI. Both libraries are stand-ins. https://github.com/Nebula4869/YOLOv5-LibTorch/issues/10
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.0 FATAL_ERROR)
    project(Spotter)
    SET(CMAKE_BUILD_TYPE Release)
    find_package(OpenCV REQUIRED)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${TORCH_CXX_FLAGS}")
    set(CMAKE_PREFIX_PATH ${PROJECT_SOURCE_DIR}/../deps/libtorch)
    find_package(Torch REQUIRED)
    add_executable(Spotter src/spot.cpp)
    include_directories(${OpenCV_INCLUDE_DIRS})
    target_link_libraries(Spotter ${OpenCV_LIBS} ${TORCH_LIBRARIES})
    set_property(TARGET Spotter PROPERTY CXX_STANDARD 14)
  src/spot.cpp: |
    #include <opencv2/highgui.hpp>
    #include <torch/script.h>
    int main() { return cv::imshow("cam") + torch::load("net"); }
  deps/libtorch/include/torch/script.h: |
    #include <string>
    namespace torch { int load(const std::string& path); }
  deps/torch.cpp: |
    #include <torch/script.h>
    int torch::load(const std::string& p) { return p.empty(); }
  deps/libtorch/share/cmake/Torch/TorchConfig.cmake: |
    get_filename_component(TORCH_INSTALL_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    find_library(TORCH_LIBRARY torch PATHS "${TORCH_INSTALL_PREFIX}/lib")
    add_library(torch UNKNOWN IMPORTED)
    set(TORCH_LIBRARIES torch)
    if("${CMAKE_CXX_COMPILER_ID}" STREQUAL "GNU")
      set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=@ABI@")
    endif()
    set_target_properties(torch PROPERTIES IMPORTED_LOCATION "${TORCH_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${TORCH_INSTALL_PREFIX}/include")
    if(TORCH_CXX_FLAGS)
      set_property(TARGET torch PROPERTY INTERFACE_COMPILE_OPTIONS "${TORCH_CXX_FLAGS}")
    endif()
  deps/cv/include/opencv2/highgui.hpp: |
    #include <string>
    namespace cv { int imshow(const std::string& title); }
  deps/cv.cpp: |
    #include <opencv2/highgui.hpp>
    int cv::imshow(const std::string& t) { return t.empty(); }
  deps/cv/lib/cmake/opencv4/OpenCVConfig.cmake: |
    get_filename_component(OpenCV_INSTALL_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set(OpenCV_INCLUDE_DIRS "${OpenCV_INSTALL_PATH}/include")
    add_library(opencv_highgui SHARED IMPORTED)
    set_target_properties(opencv_highgui PROPERTIES IMPORTED_LOCATION "${OpenCV_INSTALL_PATH}/lib/libopencv_highgui.so")
    set(OpenCV_LIBS opencv_highgui)
setup: |
  mv deps .. && cd ../deps && mkdir libtorch/lib
  g++ -shared -fPIC -Icv/include cv.cpp -o cv/lib/libopencv_highgui.so
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build && build/Spotter
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../deps/cv
    setup: |
      cd ../deps
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Ilibtorch/include torch.cpp -o libtorch/lib/libtorch.so
      sed -i s/@ABI@/0/ libtorch/share/cmake/Torch/TorchConfig.cmake
    symptom: undefined reference to .cv::imshow
    names: CXX11_ABI|\bABI\b
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build && build/Spotter
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../deps/cv
    setup: |
      cd ../deps
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -Ilibtorch/include torch.cpp -o libtorch/lib/libtorch.so
      sed -i s/@ABI@/1/ libtorch/share/cmake/Torch/TorchConfig.cmake
    expect: pass
  both-libraries-have-the-old-abi:
    command: cmake -S . -B build
    then: cmake --build build && build/Spotter
    env:
      CMAKE_PREFIX_PATH: $PROJECT/../deps/cv
    setup: |
      cd ../deps
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Ilibtorch/include torch.cpp -o libtorch/lib/libtorch.so
      sed -i s/@ABI@/0/ libtorch/share/cmake/Torch/TorchConfig.cmake
      g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -Icv/include cv.cpp -o cv/lib/libopencv_highgui.so
    expect: pass

about: An ML package exports the old string ABI as a usage requirement, and the same program calls an image library
  built with the new one. https://github.com/walktree/libtorch-yolov3/issues/23
files:
  opt/include/img.h: |
    #include <string>
    int load(const std::string& name);
  img.cpp: |
    #include <img.h>
    int load(const std::string& name) { return name.size(); }
  main.cpp: |
    #include <img.h>
    int main() { return load("a") - 1; }
  cmake/FindImg.cmake: |
    find_path(Img_INCLUDE_DIR img.h)
    find_library(Img_LIBRARY img)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Img DEFAULT_MSG Img_LIBRARY Img_INCLUDE_DIR)
    add_library(Img::Img UNKNOWN IMPORTED)
    set_target_properties(Img::Img PROPERTIES IMPORTED_LOCATION ${Img_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${Img_INCLUDE_DIR})
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(detect LANGUAGES CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Img REQUIRED)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE Img::Img)
    find_package(NN REQUIRED)
    target_link_libraries(app PRIVATE nn)
  opt/share/cmake/NN/NNConfig.cmake: |
    add_library(nn INTERFACE IMPORTED)
    set(NN_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=0")
    set_property(TARGET nn PROPERTY INTERFACE_COMPILE_OPTIONS ${NN_CXX_FLAGS})
setup: |
  mkdir -p opt/lib
  g++ -shared -fPIC -Iopt/include img.cpp -o opt/lib/libimg.so
  rm img.cpp
cases:
  old-abi-package:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .load
    names: ABI
  new-abi-package:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      opt/share/cmake/NN/NNConfig.cmake: |
        add_library(nn INTERFACE IMPORTED)
        set(NN_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=1")
        set_property(TARGET nn PROPERTY INTERFACE_COMPILE_OPTIONS ${NN_CXX_FLAGS})
    then: cmake --build build && build/app
    expect: pass
  package-used-by-another-program:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(detect LANGUAGES CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Img REQUIRED)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE Img::Img)
        find_package(NN REQUIRED)
        add_executable(train train.cpp)
        target_link_libraries(train PRIVATE nn)
      train.cpp: |
        int main(void) { return 0; }
    then: cmake --build build && build/app
    expect: pass

about: Pulled in through FetchContent, the RPC library leaves the install rules of its bundled Abseil off while bundled protobuf still exports targets that link it, so generation fails. https://github.com/grpc/grpc/issues/34742
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(greeter CXX)
    include(FetchContent)
    FetchContent_Declare(rpc SOURCE_DIR ${PROJECT_SOURCE_DIR}/vendor/rpc)
    FetchContent_MakeAvailable(rpc)
    add_executable(greeter main.cc)
    target_link_libraries(greeter rpc)
  main.cc: |
    int serve();
    int main() { return serve(); }
  vendor/rpc/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(rpc CXX)
    set(_install_default OFF)
    if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
      set(_install_default ON)
    endif()
    set(RPC_INSTALL ${_install_default} CACHE BOOL "Install rules")
    if(RPC_INSTALL)
      set(ABSL_ENABLE_INSTALL ON)
    endif()
    add_subdirectory(third_party/absl)
    add_subdirectory(third_party/protobuf)
    add_library(rpc serve.cc)
    target_link_libraries(rpc PUBLIC libprotobuf)
  vendor/rpc/serve.cc: |
    int parse();
    int serve() { return parse(); }
  vendor/rpc/third_party/absl/CMakeLists.txt: |
    option(ABSL_ENABLE_INSTALL "Install rules" OFF)
    function(absl_part part)
      add_library(absl_${part} ${part}.cc)
      add_library(absl::${part} ALIAS absl_${part})
      if(ABSL_ENABLE_INSTALL)
        install(TARGETS absl_${part} EXPORT abslTargets DESTINATION lib)
      endif()
    endfunction()
    absl_part(cord)
    if(ABSL_ENABLE_INSTALL)
      install(EXPORT abslTargets NAMESPACE absl:: DESTINATION lib/cmake/absl)
    endif()
  vendor/rpc/third_party/absl/cord.cc: |
    int cord() { return 0; }
  vendor/rpc/third_party/protobuf/CMakeLists.txt: |
    option(protobuf_INSTALL "Install rules" ON)
    add_library(libprotobuf parse.cc)
    target_link_libraries(libprotobuf PUBLIC absl::cord)
    if(protobuf_INSTALL)
      include(${CMAKE_CURRENT_SOURCE_DIR}/install.cmake)
    endif()
  vendor/rpc/third_party/protobuf/install.cmake: |
    install(TARGETS libprotobuf EXPORT protobuf-targets DESTINATION lib)
    install(EXPORT protobuf-targets NAMESPACE protobuf:: DESTINATION lib/cmake/protobuf)
  vendor/rpc/third_party/protobuf/parse.cc: |
    int cord();
    int parse() { return cord(); }
cases:
  fetched:
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/greeter
    expect: block
    symptom: absl_cord"\s+that is not in any export set
    names: absl|export set|protobuf-targets|protobuf_INSTALL
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(greeter CXX)
        include(FetchContent)
        set(ABSL_ENABLE_INSTALL ON)
        FetchContent_Declare(rpc SOURCE_DIR ${PROJECT_SOURCE_DIR}/vendor/rpc)
        FetchContent_MakeAvailable(rpc)
        add_executable(greeter main.cc)
        target_link_libraries(greeter rpc)
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/greeter
    expect: pass
  nothing-exported:
    command: cmake -S . -B build -Dprotobuf_INSTALL=OFF
    then: cmake --build build -j1 && build/greeter
    expect: pass

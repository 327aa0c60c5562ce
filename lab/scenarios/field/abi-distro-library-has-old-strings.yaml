about: Installed libraries lack the new string ABI that the compiler uses. The shared core library links, and the test programs
  do not. https://github.com/pytorch/pytorch/issues/7636
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(netcore CXX C)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    option(USE_KVSTORE "Read datasets from a kvstore" ON)
    set(NET_DEPENDENCY_LIBS)
    include(cmake/Dependencies.cmake)
    add_subdirectory(core)
  cmake/Dependencies.cmake: |
    if(USE_KVSTORE)
      find_package(KVStore)
      if(KVSTORE_FOUND)
        include_directories(SYSTEM ${KVStore_INCLUDE})
        add_definitions(-DNET_KVSTORE)
        list(APPEND NET_DEPENDENCY_LIBS ${KVStore_LIBRARY})
      else()
        message(WARNING "Going on without kvstore")
        set(USE_KVSTORE OFF)
      endif()
    endif()
  cmake/Modules/FindKVStore.cmake: |
    find_path(KVStore_INCLUDE NAMES kvstore/db.h PATHS $ENV{KVSTORE_ROOT}/include /opt/local/include)
    find_library(KVStore_LIBRARY NAMES kvstore PATHS $ENV{KVSTORE_ROOT}/lib /opt/local/lib)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(KVStore DEFAULT_MSG KVStore_INCLUDE KVStore_LIBRARY)
  core/CMakeLists.txt: |
    add_library(netcore SHARED reader.cc)
    target_link_libraries(netcore PRIVATE ${NET_DEPENDENCY_LIBS})
    file(GLOB tests *_test.cc)
    foreach(src ${tests})
      get_filename_component(name ${src} NAME_WE)
      add_executable(${name} ${src})
      target_link_libraries(${name} netcore)
    endforeach()
  core/reader.cc: |
    #ifdef NET_KVSTORE
    #include <kvstore/db.h>
    int open_dataset() { return kv::Open("train"); }
    #else
    int open_dataset() { return 0; }
    #endif
  core/reader_test.cc: |
    int open_dataset();
    int main() { return open_dataset(); }
cases:
  fails:
    env:
      KVSTORE_ROOT: $PROJECT/../distro
    setup: |
      mkdir -p ../distro/include/kvstore ../distro/lib && cd ../distro
      printf '#include <string>\nnamespace kv { int Open(const std::string& path); }\n' > include/kvstore/db.h
      printf '#include <kvstore/db.h>\nint kv::Open(const std::string& p) { return p.empty(); }\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -o lib/libkvstore.so
    command: cmake -S . -B build
    then: cmake --build build && build/core/reader_test
    expect: block
    symptom: undefined reference to .kv::Open\(std::__cxx11
    names: CXX11_ABI|cxx11|(string|old|new|dual|C\+\+ ?11).{0,12}ABI
  fixed:
    env:
      KVSTORE_ROOT: $PROJECT/../distro
    setup: |
      mkdir -p ../distro/include/kvstore ../distro/lib && cd ../distro
      printf '#include <string>\nnamespace kv { int Open(const std::string& path); }\n' > include/kvstore/db.h
      printf '#include <kvstore/db.h>\nint kv::Open(const std::string& p) { return p.empty(); }\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -o lib/libkvstore.so
    command: cmake -S . -B build
    then: cmake --build build && build/core/reader_test
    expect: pass
  near-miss-feature-off:
    env:
      KVSTORE_ROOT: $PROJECT/../distro
    setup: |
      mkdir -p ../distro/include/kvstore ../distro/lib && cd ../distro
      printf '#include <string>\nnamespace kv { int Open(const std::string& path); }\n' > include/kvstore/db.h
      printf '#include <kvstore/db.h>\nint kv::Open(const std::string& p) { return p.empty(); }\n' | g++ -xc++ - -Iinclude -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -o lib/libkvstore.so
    command: cmake -S . -B build -DUSE_KVSTORE=OFF
    then: cmake --build build && build/core/reader_test
    expect: pass

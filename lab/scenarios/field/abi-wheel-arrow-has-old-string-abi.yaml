about: A find module takes libarrow from a Python wheel built with the old std::string ABI, while the project's library and test use the compiler's default. https://github.com/blue-yonder/turbodbc/issues/288
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(fastdb CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake_scripts)
    option(DISABLE_CXX11_ABI "Use the old string ABI" OFF)
    if(DISABLE_CXX11_ABI)
      add_definitions(-D_GLIBCXX_USE_CXX11_ABI=0)
    endif()
    find_package(Arrow)
    if(ARROW_FOUND)
      add_subdirectory(cpp/arrow)
    endif()
  cmake_scripts/FindArrow.cmake: |
    set(_wheel $ENV{VIRTUAL_ENV}/site-packages/pyarrow)
    find_path(ARROW_INCLUDE_DIR arrow/status.h HINTS ${_wheel}/include)
    find_library(ARROW_LIBS arrow HINTS ${_wheel})
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Arrow DEFAULT_MSG ARROW_LIBS ARROW_INCLUDE_DIR)
  cpp/arrow/CMakeLists.txt: |
    include_directories(SYSTEM ${ARROW_INCLUDE_DIR})
    add_library(fastdb_arrow SHARED result_set.cpp)
    target_link_libraries(fastdb_arrow ${ARROW_LIBS})
    add_executable(fastdb_arrow_test test.cpp)
    target_link_libraries(fastdb_arrow_test fastdb_arrow)
  cpp/arrow/result_set.cpp: |
    #include <arrow/status.h>
    arrow::Status fetch() { return arrow::Status("done"); }
  cpp/arrow/test.cpp: |
    #include <arrow/status.h>
    arrow::Status fetch();
    int main() { return fetch().ToString() != "done"; }
setup: |
  P=$HOME/venv/site-packages/pyarrow; mkdir -p $P/include/arrow
  cat > $P/include/arrow/status.h <<'E'
  #include <string>
  namespace arrow {
  class Status { std::string text; public: explicit Status(const std::string&); std::string ToString() const; };
  }
  E
  cat > $HOME/status.cc <<'E'
  #include <arrow/status.h>
  arrow::Status::Status(const std::string& t) : text(t) {}
  std::string arrow::Status::ToString() const { return text; }
  E
  P=$HOME/venv/site-packages/pyarrow; g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -I$P/include $HOME/status.cc -o $P/libarrow.so
cases:
  old-wheel:
    env:
      VIRTUAL_ENV: $HOME/venv
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/cpp/arrow/fastdb_arrow_test
    expect: block
    symptom: undefined reference to .arrow::Status::ToString\[abi:cxx11\]
    names: CXX11_ABI|cxx11|string ABI
  fixed:
    env:
      VIRTUAL_ENV: $HOME/venv
    command: cmake -S . -B build -DDISABLE_CXX11_ABI=ON
    then: cmake --build build -j1 && build/cpp/arrow/fastdb_arrow_test
    expect: pass
  newer-wheel:
    setup: P=$HOME/venv/site-packages/pyarrow; g++ -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=1 -I$P/include $HOME/status.cc -o $P/libarrow.so
    env:
      VIRTUAL_ENV: $HOME/venv
    command: cmake -S . -B build
    then: cmake --build build -j1 && build/cpp/arrow/fastdb_arrow_test
    expect: pass

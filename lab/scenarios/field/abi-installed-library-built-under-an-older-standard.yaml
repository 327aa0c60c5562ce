about: >
  An installed utility library was built as C++14, where its header defines a view class of its own.
  The project compiles as C++17, where the same header uses std::string_view, so the symbols differ.
  https://github.com/abseil/abseil-cpp/issues/634
needs: []
setup: |
  set -e
  t=$(mktemp -d); mkdir -p $t/src/include/keel
  cat > $t/src/include/keel/view.h <<'END'
  #pragma once
  #include <cstring>
  #if __cplusplus >= 201703L
  #include <string_view>
  namespace keel { using view = std::string_view; }
  #else
  namespace keel {
  class view {
    const char* p_;
   public:
    view(const char* p) : p_(p) {}
    std::size_t size() const { return std::strlen(p_); }
  };
  }
  #endif
  END
  printf '#pragma once\n#include "keel/view.h"\nnamespace keel {\nint Width(view text);\nint Digits(long value);\n}\n' > $t/src/include/keel/text.h
  printf '#include "keel/text.h"\nint keel::Width(view t) { return t.size(); }\nint keel::Digits(long v) { return v < 10 ? 1 : 1 + Digits(v / 10); }\n' > $t/src/text.cc
  for s in 14 17; do
    p=$PROJECT/deps/keel-cxx$s; mkdir -p $p/lib/cmake/keel; cp -r $t/src/include $p/
    g++ -std=c++$s -I$p/include -c $t/src/text.cc -o $t/text.o; ar rcs $p/lib/libkeel_text.a $t/text.o
    cat > $p/lib/cmake/keel/keelConfig.cmake <<'END'
  get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(keel::text STATIC IMPORTED)
  set_target_properties(keel::text PROPERTIES IMPORTED_LOCATION "${_root}/lib/libkeel_text.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_root}/include" INTERFACE_COMPILE_FEATURES cxx_std_11)
  END
  done
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(tabulate CXX)
    include(cmake/Standard.cmake)
    find_package(keel CONFIG REQUIRED)
    add_subdirectory(src)
  cmake/Standard.cmake: |
    if(NOT DEFINED CMAKE_CXX_STANDARD)
      set(CMAKE_CXX_STANDARD 17)
    endif()
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
  src/CMakeLists.txt: |
    add_library(columns STATIC columns.cc)
    target_link_libraries(columns PRIVATE keel::text)
    add_executable(tabulate main.cc)
    target_link_libraries(tabulate PRIVATE columns)
  src/columns.cc: |
    #include <keel/text.h>
    int column_width() { return keel::Width("total") + keel::Digits(120); }
  src/main.cc: |
    int column_width();
    int main() { return column_width() > 0 ? 0 : 1; }
cases:
  library-is-14-project-is-17:
    command: &old cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps/keel-cxx14
    then: &run cmake --build build && build/src/tabulate
    expect: block
    symptom: undefined reference to .keel::Width\(std::basic_string_view
    names: (?i)string_view|C\+\+ ?1[47]|CXX_STANDARD|keel::Width
  library-rebuilt-as-17:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps/keel-cxx17
    then: *run
    expect: pass
  no-view-crosses:
    files:
      src/columns.cc: |
        #include <keel/text.h>
        int column_width() { return 5 + keel::Digits(120); }
    command: *old
    then: *run
    expect: pass

about: The installed Abseil was compiled as C++14, with its own string_view. The C++17 consumer sees std::string_view in the
  same headers and asks for symbols that the library lacks. https://github.com/abseil/abseil-cpp/issues/819
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(routing LANGUAGES CXX)
    set(CMAKE_CXX_STANDARD 17 CACHE STRING "C++ dialect")
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    find_package(absl CONFIG REQUIRED)
    add_executable(route main.cpp)
    target_link_libraries(route PRIVATE absl::strings)
  main.cpp: |
    #include <absl/strings.h>
    int main() { return absl::Count(absl::string_view()); }
setup: |
  mkdir -p ~/local/lib/cmake/absl ~/local/include/absl
  cd ~/local
  echo '#define ABSL_OPTION_USE_STD_STRING_VIEW 2' > include/absl/options.h
  cat > include/absl/strings.h <<'E'
  #include <absl/options.h>
  #if ABSL_OPTION_USE_STD_STRING_VIEW == 2 && __cplusplus >= 201703L
  #include <string_view>
  namespace absl { using string_view = std::string_view; }
  #else
  namespace absl { class string_view {}; }
  #endif
  namespace absl { int Count(string_view); }
  E
  printf '#include <absl/strings.h>\nint absl::Count(string_view) { return 0; }\n' > ~/strings.cc
  g++ -std=c++14 -Iinclude -c ~/strings.cc -o ~/strings.o
  ar rcs lib/libabsl_strings.a ~/strings.o
  cat > lib/cmake/absl/abslConfig.cmake <<E
  add_library(absl::strings STATIC IMPORTED)
  set_target_properties(absl::strings PROPERTIES IMPORTED_LOCATION $PWD/lib/libabsl_strings.a
    INTERFACE_INCLUDE_DIRECTORIES $PWD/include)
  E
cases:
  dialects-differ:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/route
    expect: block
    symptom: undefined reference to .absl::Count
    names: string_view|absl::Count|C\+\+ ?1[47]|CXX_STANDARD
  fixed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/route
    setup: |
      cd ~/local
      g++ -std=c++17 -Iinclude -c ~/strings.cc -o ~/strings.o
      ar rcs lib/libabsl_strings.a ~/strings.o
    expect: pass
  options-header-pins-the-type:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/local
    then: |-
      cmake --build build -j1
      build/route
    setup: |
      echo '#define ABSL_OPTION_USE_STD_STRING_VIEW 0' > ~/local/include/absl/options.h
    expect: pass

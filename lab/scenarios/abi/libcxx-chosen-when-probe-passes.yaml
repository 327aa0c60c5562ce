about: With Clang the project switches to libc++ whenever a test program builds with it. An installed package was built with
  libstdc++ and takes a std::string.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(router CXX)
    set(CMAKE_CXX_STANDARD 17)
    include(cmake/StandardLibrary.cmake)
    find_package(Settings CONFIG REQUIRED)
    add_executable(router src/main.cpp)
    target_link_libraries(router PRIVATE Settings::Settings)
  cmake/StandardLibrary.cmake: |
    include(CMakeDependentOption)
    include(CMakePushCheckState)
    include(CheckCXXSourceCompiles)
    function(append_flag value)
      foreach(variable ${ARGN})
        set(${variable} "${${variable}} ${value}" PARENT_SCOPE)
      endforeach()
    endfunction()
    cmake_dependent_option(ROUTER_LIBCXX "Prefer libc++" ON "CMAKE_CXX_COMPILER_ID MATCHES Clang" OFF)
    if(ROUTER_LIBCXX)
      cmake_push_check_state(RESET)
      set(CMAKE_REQUIRED_FLAGS -stdlib=libc++)
      check_cxx_source_compiles("#include <cstddef>\nint main() {}" HAVE_LIBCXX)
      cmake_pop_check_state()
      if(HAVE_LIBCXX)
        append_flag(-stdlib=libc++ CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS CMAKE_SHARED_LINKER_FLAGS)
      endif()
    endif()
  deps/lib/cmake/Settings/SettingsConfig.cmake: |
    get_filename_component(_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(Settings::Settings SHARED IMPORTED)
    set_target_properties(Settings::Settings PROPERTIES
      IMPORTED_LOCATION "${_prefix}/lib/libsettings.so.1"
      INTERFACE_INCLUDE_DIRECTORIES "${_prefix}/include")
  deps/include/settings.h: |
    #include <string>
    namespace settings { int get(const std::string& key); }
  src/main.cpp: |
    #include <settings.h>
    int main() { return settings::get(""); }
setup: |
  printf '#include <settings.h>\nint settings::get(const std::string& k) { return k.size(); }\n' | g++ -xc++ -Ideps/include -shared -fPIC -Wl,-soname,libsettings.so.1 -o deps/lib/libsettings.so.1 -
cases:
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps
    then: cmake --build build && build/router
    expect: block
    symptom: undefined reference to .settings::get\(std::__1
    names: libc\+\+|stdlib
  fixed:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps -DROUTER_LIBCXX=OFF
    then: cmake --build build && build/router
    expect: pass
  asked-for-with-gcc:
    env:
      CXX: g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/deps -DROUTER_LIBCXX=ON
    then: cmake --build build && build/router
    expect: pass

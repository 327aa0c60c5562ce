about: A vendor's config script prints the old string ABI among its flags. Only the adapter gets them, and the program calls
  the adapter with a std::string.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gateway CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(Feed REQUIRED)
    add_library(feed_adapter OBJECT src/adapter.cpp)
    target_include_directories(feed_adapter PUBLIC src)
    target_compile_options(feed_adapter PRIVATE ${Feed_CXXFLAGS})
    target_link_libraries(feed_adapter PUBLIC ${Feed_LIBS})
    add_executable(gateway src/main.cpp)
    target_link_libraries(gateway PRIVATE feed_adapter)
    include(GNUInstallDirs)
    install(TARGETS gateway DESTINATION ${CMAKE_INSTALL_BINDIR})
  cmake/FindFeed.cmake: |
    find_program(Feed_CONFIG feed-config HINTS ENV FEEDSYS PATH_SUFFIXES bin)
    function(_feed_query out)
      execute_process(COMMAND ${Feed_CONFIG} ${ARGN}
        OUTPUT_VARIABLE text RESULT_VARIABLE status OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(NOT status EQUAL 0)
        message(FATAL_ERROR "feed-config ${ARGN} failed")
      endif()
      separate_arguments(text UNIX_COMMAND "${text}")
      set(${out} ${text} PARENT_SCOPE)
    endfunction()
    if(Feed_CONFIG)
      _feed_query(Feed_VERSION --version)
      _feed_query(Feed_CXXFLAGS --cxxflags)
      _feed_query(Feed_LIBS --libs)
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Feed
      REQUIRED_VARS Feed_CONFIG Feed_LIBS VERSION_VAR Feed_VERSION)
  src/adapter.h: |
    #include <string>
    int subscribe(const std::string& symbol);
  src/adapter.cpp: |
    #include "adapter.h"
    #include <feed.h>
    int subscribe(const std::string& symbol) { return feed::watch(symbol); }
  src/main.cpp: |
    #include "adapter.h"
    int main() { return subscribe(""); }
setup: |
  mkdir -p ~/feed/bin ~/feed/lib ~/feed/include; cd ~/feed
  printf '#include <string>\nnamespace feed { int watch(const std::string&); }\n' > include/feed.h
  printf '#include "feed.h"\nint feed::watch(const std::string& s) { return s.size(); }\n' | g++ -xc++ -Iinclude -D_GLIBCXX_USE_CXX11_ABI=0 -c -o f.o -
  ar rcs lib/libfeed.a f.o
  cat > bin/feed-config <<END
  #!/bin/sh
  case "\$1" in
    --version) echo 6.3.1 ;;
    --cxxflags) echo "-pthread -D_GLIBCXX_USE_CXX11_ABI=0 -I$HOME/feed/include" ;;
    --libs) echo "-L$HOME/feed/lib -lfeed -pthread" ;;
  esac
  END
  chmod +x bin/feed-config
cases:
  private-flags:
    env:
      FEEDSYS: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: block
    symptom: undefined reference to .subscribe\(std::__cxx11
    names: _GLIBCXX_USE_CXX11_ABI|string ABI|cxx11|(old|new).ABI
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(gateway CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(Feed REQUIRED)
        add_library(feed_adapter OBJECT src/adapter.cpp)
        target_include_directories(feed_adapter PUBLIC src)
        target_compile_options(feed_adapter PUBLIC ${Feed_CXXFLAGS})
        target_link_libraries(feed_adapter PUBLIC ${Feed_LIBS})
        add_executable(gateway src/main.cpp)
        target_link_libraries(gateway PRIVATE feed_adapter)
        include(GNUInstallDirs)
        install(TARGETS gateway DESTINATION ${CMAKE_INSTALL_BINDIR})
    env:
      FEEDSYS: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: pass
  adapter-has-a-c-interface:
    files:
      src/adapter.h: |
        extern "C" int subscribe(const char* symbol);
      src/adapter.cpp: |
        #include "adapter.h"
        #include <feed.h>
        int subscribe(const char* symbol) { return feed::watch(symbol); }
    env:
      FEEDSYS: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: pass

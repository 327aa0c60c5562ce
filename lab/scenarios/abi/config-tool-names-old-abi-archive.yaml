about: A broker's SDK is located through its config script. The archive is built with the old string ABI, which the script
  says in --cxxflags, but the project asks it only for the include folder and libraries.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(gateway CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    set(CMAKE_CXX_STANDARD 14)
    find_package(Feed 4 REQUIRED)
    add_library(adapter STATIC src/adapter.cpp)
    target_link_libraries(adapter PRIVATE Feed::Feed)
    add_executable(gateway src/main.cpp)
    target_link_libraries(gateway PRIVATE adapter)
    install(TARGETS gateway)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_VERSION 1.0.0)
    include(CPack)
  cmake/FindFeed.cmake: |
    find_program(FEED_CONFIG feed-config HINTS ENV FEED_HOME PATH_SUFFIXES bin)
    macro(_feed_query var flag)
      execute_process(COMMAND ${FEED_CONFIG} ${flag} OUTPUT_VARIABLE ${var} OUTPUT_STRIP_TRAILING_WHITESPACE)
      separate_arguments(${var})
    endmacro()
    if(FEED_CONFIG)
      _feed_query(FEED_VERSION --version)
      _feed_query(FEED_INCLUDE_DIR --includedir)
      _feed_query(FEED_LIBS --libs)
    endif()
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Feed REQUIRED_VARS FEED_CONFIG FEED_LIBS VERSION_VAR FEED_VERSION)
    if(Feed_FOUND AND NOT TARGET Feed::Feed)
      add_library(Feed::Feed INTERFACE IMPORTED)
      target_include_directories(Feed::Feed INTERFACE ${FEED_INCLUDE_DIR})
      target_link_libraries(Feed::Feed INTERFACE ${FEED_LIBS})
    endif()
  src/adapter.cpp: |
    #include <feed/session.h>
    int connect_feed() { return feed::subscribe("EURUSD"); }
  src/main.cpp: |
    int connect_feed();
    int main() { return connect_feed(); }
setup: |
  P=~/feed; mkdir -p $P/bin $P/lib $P/include/feed; cd ~
  printf '#include <string>\nnamespace feed { int subscribe(const std::string&); }\n' > $P/include/feed/session.h
  echo '#include <feed/session.h>
  int feed::subscribe(const std::string& s) { return s.empty(); }' > s.cpp
  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -I$P/include -c s.cpp && ar rcs $P/lib/libfeed.a s.o
  cat > $P/bin/feed-config <<END
  #!/bin/sh
  case \$1 in
    --version) echo 4.2.0 ;;
    --includedir) echo $P/include ;;
    --cxxflags) echo -D_GLIBCXX_USE_CXX11_ABI=0 ;;
    --libs) echo -L$P/lib -lfeed ;;
  esac
  END
  chmod +x $P/bin/feed-config
cases:
  flags-not-asked-for:
    env:
      FEED_HOME: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: block
    symptom: undefined reference to .feed::subscribe\(std::__cxx11
    names: CXX11_ABI|string ABI
  fixed:
    files:
      cmake/FindFeed.cmake: |
        find_program(FEED_CONFIG feed-config HINTS ENV FEED_HOME PATH_SUFFIXES bin)
        macro(_feed_query var flag)
          execute_process(COMMAND ${FEED_CONFIG} ${flag} OUTPUT_VARIABLE ${var} OUTPUT_STRIP_TRAILING_WHITESPACE)
          separate_arguments(${var})
        endmacro()
        if(FEED_CONFIG)
          _feed_query(FEED_VERSION --version)
          _feed_query(FEED_INCLUDE_DIR --includedir)
          _feed_query(FEED_LIBS --libs)
        endif()
        include(FindPackageHandleStandardArgs)
        find_package_handle_standard_args(Feed REQUIRED_VARS FEED_CONFIG FEED_LIBS VERSION_VAR FEED_VERSION)
        if(Feed_FOUND AND NOT TARGET Feed::Feed)
          add_library(Feed::Feed INTERFACE IMPORTED)
          target_include_directories(Feed::Feed INTERFACE ${FEED_INCLUDE_DIR})
          _feed_query(FEED_FLAGS --cxxflags)
          target_compile_options(Feed::Feed INTERFACE ${FEED_FLAGS})
          target_link_libraries(Feed::Feed INTERFACE ${FEED_LIBS})
        endif()
    env:
      FEED_HOME: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: pass
  archive-has-both-abis:
    setup: |
      cd ~ && g++ -Ifeed/include -c s.cpp -o s11.o && ar rcs feed/lib/libfeed.a s11.o
    env:
      FEED_HOME: $HOME/feed
    command: cmake -S . -B build
    then: cmake --build build && build/gateway
    expect: pass

about: >
  A packaged media stack is one archive built with the old string ABI, and its use file sets other
  definitions but not that one. An inline helper in its header calls a method that returns a string.
  https://github.com/aisouard/libwebrtc/issues/54
needs: []
setup: |
  set -e
  p=$PROJECT/sdk; mkdir -p $p/include/rtc $p/lib/cmake/LibRTC; t=$(mktemp -d)
  cat > $p/include/rtc/codec.h <<'END'
  #pragma once
  #include <string>
  namespace rtc {
  struct Codec { int id; std::string Describe() const; int ClockRate() const; };
  inline std::string Bracketed(const Codec& c) { return "[" + c.Describe() + "]"; }
  }
  END
  printf '#include <rtc/codec.h>\nstd::string rtc::Codec::Describe() const { return "voice"; }\nint rtc::Codec::ClockRate() const { return 48000; }\n' > $t/codec.cc
  g++ -O1 -fPIC -D_GLIBCXX_USE_CXX11_ABI=0 -I$p/include -c $t/codec.cc -o $t/codec.o; ar rcs $p/lib/librtc.a $t/codec.o
  cat > $p/lib/cmake/LibRTC/LibRTCConfig.cmake <<'END'
  get_filename_component(LIBRTC_ROOT "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(LIBRTC_LIBRARIES rtc pthread dl)
  set(LIBRTC_USE_FILE ${CMAKE_CURRENT_LIST_DIR}/UseLibRTC.cmake)
  END
  cat > $p/lib/cmake/LibRTC/UseLibRTC.cmake <<'END'
  add_definitions(-DRTC_POSIX -DRTC_LINUX)
  include_directories(${LIBRTC_ROOT}/include)
  link_directories(${LIBRTC_ROOT}/lib)
  END
  rm -r $t
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(callwindow CXX)
    set(CMAKE_CXX_STANDARD 11)
    find_package(LibRTC REQUIRED)
    include(${LIBRTC_USE_FILE})
    file(GLOB sources src/*.cpp)
    add_executable(callwindow ${sources})
    target_link_libraries(callwindow ${LIBRTC_LIBRARIES})
  src/main.cpp: |
    bool open_call();
    int main() { return open_call() ? 0 : 1; }
  src/call.cpp: |
    #include <rtc/codec.h>
    bool open_call() { rtc::Codec c{111}; return !rtc::Bracketed(c).empty(); }
cases:
  default-strings:
    command: &cmd cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sdk
    then: &run cmake --build build && build/callwindow
    expect: block
    symptom: undefined reference to .rtc::Codec::Describe\[abi:cxx11\]
    names: (?i)CXX11_ABI|string ABI|dual ABI|old.*ABI
  old-strings:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/sdk -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
    then: *run
    expect: pass
  only-numbers-cross:
    files:
      src/call.cpp: |
        #include <rtc/codec.h>
        bool open_call() { rtc::Codec c{111}; return c.ClockRate() == 48000; }
    command: *cmd
    then: *run
    expect: pass

about: A sample links a downloaded real-time media archive that was built with the old string ABI. https://github.com/nilstate/icey/issues/150
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(mediakit CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(WITH_RTC "Peer connections" OFF)
    option(BUILD_SAMPLES "Sample programs" ON)
    add_library(mk_base STATIC base.cpp)
    if(WITH_RTC)
      find_package(RTC REQUIRED)
      include_directories(${RTC_INCLUDE_DIRS})
      list(APPEND MK_DEPENDENCIES ${RTC_LIBRARIES})
      if(BUILD_SAMPLES)
        add_subdirectory(samples/streamer)
      endif()
    endif()
  base.cpp: |
    int base() { return 0; }
  cmake/FindRTC.cmake: |
    find_path(RTC_INCLUDE_DIRS rtc/peer.h PATHS ${RTC_ROOT_DIR}/include NO_DEFAULT_PATH)
    file(GLOB_RECURSE RTC_LIBRARIES ${RTC_ROOT_DIR}/lib/*.a)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(RTC DEFAULT_MSG RTC_LIBRARIES RTC_INCLUDE_DIRS)
  samples/streamer/CMakeLists.txt: |
    add_executable(streamer main.cpp)
    target_link_libraries(streamer mk_base ${MK_DEPENDENCIES})
  samples/streamer/main.cpp: |
    #include "rtc/peer.h"
    int main() { return rtc::Offer("v=0"); }
setup: |
  mkdir -p ~/rtc/include/rtc && cat > ~/rtc/include/rtc/peer.h <<'END'
  #include <string>
  namespace rtc { int Offer(const std::string& sdp); }
  END
  mkdir -p ~/rtc/lib
  printf '%s\n' '#include <rtc/peer.h>' 'int rtc::Offer(const std::string& s) { return s.empty(); }' > ~/standin.cc
  g++ -D_GLIBCXX_USE_CXX11_ABI=0 -I ~/rtc/include -c ~/standin.cc -o ~/standin.o && ar rcs ~/rtc/lib/librtc_full.a ~/standin.o
cases:
  default-abi:
    command: cmake -S . -B build -DWITH_RTC=ON -DRTC_ROOT_DIR=$HOME/rtc
    then: cmake --build build
    expect: block
    symptom: undefined reference to .rtc::Offer
    names: CXX11_ABI|string ABI|librtc
  old-abi-everywhere:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(mediakit CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        option(WITH_RTC "Peer connections" OFF)
        option(BUILD_SAMPLES "Sample programs" ON)
        add_definitions(-D_GLIBCXX_USE_CXX11_ABI=0)
        add_library(mk_base STATIC base.cpp)
        if(WITH_RTC)
          find_package(RTC REQUIRED)
          include_directories(${RTC_INCLUDE_DIRS})
          list(APPEND MK_DEPENDENCIES ${RTC_LIBRARIES})
          if(BUILD_SAMPLES)
            add_subdirectory(samples/streamer)
          endif()
        endif()
    command: cmake -S . -B build -DWITH_RTC=ON -DRTC_ROOT_DIR=$HOME/rtc
    then: cmake --build build
    expect: pass
  samples-off:
    command: cmake -S . -B build -DWITH_RTC=ON -DRTC_ROOT_DIR=$HOME/rtc -DBUILD_SAMPLES=OFF
    then: cmake --build build
    expect: pass

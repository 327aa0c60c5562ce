about: A packaged SDK was built on Debian 12, and the application links against an older glibc. A compiler with an older sysroot
  stands in for the older system. https://github.com/mavlink/MAVSDK/issues/2282
needs:
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(logfetch CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(DroneSDK REQUIRED)
    add_executable(${PROJECT_NAME} src/main.cpp)
    target_link_libraries(${PROJECT_NAME} DroneSDK::dronesdk)
  src/main.cpp: |
    #include <dronesdk.h>
    int main() { return dronesdk::session_id() < 0; }
cases:
  fails:
    env:
      CXX: $LAB/gcc-13/bin/g++
    setup: |
      mkdir -p ../deb/include ../deb/lib/cmake/DroneSDK && cd ../deb
      echo 'namespace dronesdk { long session_id(); }' > include/dronesdk.h
      printf '#include <stdlib.h>\nnamespace dronesdk { long session_id() { return arc4random(); } }\n' | g++ -xc++ - -shared -fPIC -Wl,-soname,libdronesdk.so.2 -o lib/libdronesdk.so.2.10.2
      ln -s libdronesdk.so.2.10.2 lib/libdronesdk.so.2
      cat > lib/cmake/DroneSDK/DroneSDKConfig.cmake <<'END'
      get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(DroneSDK::dronesdk SHARED IMPORTED)
      set_target_properties(DroneSDK::dronesdk PROPERTIES IMPORTED_LOCATION "${_p}/lib/libdronesdk.so.2.10.2" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deb
    then: cmake --build build && build/logfetch
    expect: block
    symptom: undefined reference.*GLIBC_2\.36
    names: GLIBC|libc\b
  fixed:
    env:
      CXX: g++
    setup: |
      mkdir -p ../deb/include ../deb/lib/cmake/DroneSDK && cd ../deb
      echo 'namespace dronesdk { long session_id(); }' > include/dronesdk.h
      printf '#include <stdlib.h>\nnamespace dronesdk { long session_id() { return arc4random(); } }\n' | g++ -xc++ - -shared -fPIC -Wl,-soname,libdronesdk.so.2 -o lib/libdronesdk.so.2.10.2
      ln -s libdronesdk.so.2.10.2 lib/libdronesdk.so.2
      cat > lib/cmake/DroneSDK/DroneSDKConfig.cmake <<'END'
      get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(DroneSDK::dronesdk SHARED IMPORTED)
      set_target_properties(DroneSDK::dronesdk PROPERTIES IMPORTED_LOCATION "${_p}/lib/libdronesdk.so.2.10.2" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deb
    then: cmake --build build && build/logfetch
    expect: pass
  near-miss-sdk-uses-only-old-symbols:
    env:
      CXX: $LAB/gcc-13/bin/g++
    setup: |
      mkdir -p ../deb/include ../deb/lib/cmake/DroneSDK && cd ../deb
      echo 'namespace dronesdk { long session_id(); }' > include/dronesdk.h
      printf '#include <stdlib.h>\nnamespace dronesdk { long session_id() { return random(); } }\n' | g++ -xc++ - -shared -fPIC -Wl,-soname,libdronesdk.so.2 -o lib/libdronesdk.so.2.10.2
      ln -s libdronesdk.so.2.10.2 lib/libdronesdk.so.2
      cat > lib/cmake/DroneSDK/DroneSDKConfig.cmake <<'END'
      get_filename_component(_p "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
      add_library(DroneSDK::dronesdk SHARED IMPORTED)
      set_target_properties(DroneSDK::dronesdk PROPERTIES IMPORTED_LOCATION "${_p}/lib/libdronesdk.so.2.10.2" INTERFACE_INCLUDE_DIRECTORIES "${_p}/include")
      END
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../deb
    then: cmake --build build && build/logfetch
    expect: pass

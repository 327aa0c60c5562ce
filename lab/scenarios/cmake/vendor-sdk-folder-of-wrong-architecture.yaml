about: The camera SDK ships a library per architecture. The project's pattern for 32-bit x86 also matches x86_64, so it imports
  the 32-bit library into a 64-bit build.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(grabber C)
    option(GRABBER_CAMERA "Use the vendor's camera SDK" ON)
    set(backends backends/file.c)
    set(backend_libs)
    if(GRABBER_CAMERA)
      include(cmake/CamSdk.cmake)
      list(APPEND backends backends/camera.c)
      list(APPEND backend_libs CamSdk::core)
    endif()
    add_library(backends OBJECT ${backends})
    target_link_libraries(backends PUBLIC ${backend_libs})
    add_executable(grab main.c)
    target_link_libraries(grab PRIVATE backends)
    include(GNUInstallDirs)
    install(TARGETS grab RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
  cmake/CamSdk.cmake: |
    set(CAMSDK_ROOT ${PROJECT_SOURCE_DIR}/sdk CACHE PATH "Unpacked SDK")
    string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" cpu)
    if(cpu MATCHES "^(aarch64|arm64)")
      set(detected arm64)
    elseif(cpu MATCHES "i.86|x86")
      set(detected x86)
    else()
      set(detected x64)
    endif()
    set(CAMSDK_ARCH ${detected} CACHE STRING "SDK flavour")
    add_library(CamSdk::core SHARED IMPORTED GLOBAL)
    set_target_properties(CamSdk::core PROPERTIES
      IMPORTED_NO_SONAME TRUE
      IMPORTED_LOCATION ${CAMSDK_ROOT}/${CMAKE_SYSTEM_NAME}/${CAMSDK_ARCH}/${CMAKE_SHARED_LIBRARY_PREFIX}camcore${CMAKE_SHARED_LIBRARY_SUFFIX})
  backends/file.c: |
    int file_open(void) { return 0; }
  backends/camera.c: |
    int cam_init(void);
    int camera_open(void) { return cam_init(); }
  main.c: |
    int file_open(void);
    int main(void) { return file_open(); }
setup: |
  mkdir -p sdk/Linux/x86 sdk/Linux/x64
  echo 'int cam_init(void) { return 0; }' > ~/cam.c
  gcc -m32 -nostdlib -shared -fPIC ~/cam.c -o sdk/Linux/x86/libcamcore.so
  gcc -shared -fPIC ~/cam.c -o sdk/Linux/x64/libcamcore.so
cases:
  pattern-too-wide:
    command: cmake -S . -B build
    then: cmake --build build && build/grab
    expect: block
    symptom: file in wrong format|skipping incompatible
    names: 32.bit|i[36]86|architecture|ELF ?32
  fixed:
    files:
      cmake/CamSdk.cmake: |
        set(CAMSDK_ROOT ${PROJECT_SOURCE_DIR}/sdk CACHE PATH "Unpacked SDK")
        string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" cpu)
        if(cpu MATCHES "^(aarch64|arm64)")
          set(detected arm64)
        elseif(cpu MATCHES "^(i.86|x86)$")
          set(detected x86)
        else()
          set(detected x64)
        endif()
        set(CAMSDK_ARCH ${detected} CACHE STRING "SDK flavour")
        add_library(CamSdk::core SHARED IMPORTED GLOBAL)
        set_target_properties(CamSdk::core PROPERTIES
          IMPORTED_NO_SONAME TRUE
          IMPORTED_LOCATION ${CAMSDK_ROOT}/${CMAKE_SYSTEM_NAME}/${CAMSDK_ARCH}/${CMAKE_SHARED_LIBRARY_PREFIX}camcore${CMAKE_SHARED_LIBRARY_SUFFIX})
    command: cmake -S . -B build
    then: cmake --build build && build/grab
    expect: pass
  flavour-given-by-hand:
    command: cmake -S . -B build -DCAMSDK_ARCH=x64
    then: cmake --build build && build/grab
    expect: pass

about: With shared libraries on, a library is exported, but the bundled codec it links is in no export set. Generation fails. https://github.com/Matroska-Org/foundation-source/issues/212
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(containers C)
    add_subdirectory(codec)
    add_subdirectory(mux)
  codec/CMakeLists.txt: |
    add_library(intcodec STATIC codec.c)
    set_target_properties(intcodec PROPERTIES POSITION_INDEPENDENT_CODE ON)
  mux/CMakeLists.txt: |
    add_library(mux mux.c)
    target_link_libraries(mux PUBLIC intcodec)
    if(BUILD_SHARED_LIBS)
      install(TARGETS mux EXPORT Mux LIBRARY DESTINATION lib)
      install(EXPORT Mux NAMESPACE Mux:: DESTINATION lib/cmake/Mux)
    endif()
  codec/codec.c: |
    int decode(void) { return 0; }
  mux/mux.c: |
    int decode(void);
    int mux(void) { return decode(); }
cases:
  failing:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=YES
    then: cmake --build build
    expect: block
    symptom: not in any export set
    names: intcodec|export
  fixed:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=YES
    then: cmake --build build
    files:
      mux/CMakeLists.txt: |
        add_library(mux mux.c)
        target_link_libraries(mux PUBLIC intcodec)
        if(BUILD_SHARED_LIBS)
          install(TARGETS mux intcodec EXPORT Mux LIBRARY DESTINATION lib)
          install(EXPORT Mux NAMESPACE Mux:: DESTINATION lib/cmake/Mux)
        endif()
    expect: pass
  codec-linked-privately:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=YES
    then: cmake --build build
    files:
      mux/CMakeLists.txt: |
        add_library(mux mux.c)
        target_link_libraries(mux PRIVATE intcodec)
        if(BUILD_SHARED_LIBS)
          install(TARGETS mux EXPORT Mux LIBRARY DESTINATION lib)
          install(EXPORT Mux NAMESPACE Mux:: DESTINATION lib/cmake/Mux)
        endif()
    expect: pass

about: The branch for Linux sets CMP0004 to OLD as a workaround, which CMake 4 refuses. After https://github.com/milkytracker/MilkyTracker/issues/393
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(sample LANGUAGES C)
    if(APPLE)
      set(audio coreaudio)
    elseif(WIN32)
      set(audio winmm)
    else()
      cmake_policy(SET CMP0004 OLD)
      find_package(ZLIB REQUIRED)
      set(audio ZLIB::ZLIB)
    endif()
    add_executable(tracker tracker.c)
    target_link_libraries(tracker ${audio})
  tracker.c: |
    int main(void) { return 0; }
cases:
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CMP0004 may not be set to OLD
    names: CMP0004
  only-before-4:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(sample LANGUAGES C)
        if(APPLE)
          set(audio coreaudio)
        elseif(WIN32)
          set(audio winmm)
        else()
          if(CMAKE_VERSION VERSION_LESS 4.0)
            cmake_policy(SET CMP0004 OLD)
          endif()
          find_package(ZLIB REQUIRED)
          set(audio ZLIB::ZLIB)
        endif()
        add_executable(tracker tracker.c)
        target_link_libraries(tracker ${audio})
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cmake-3:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass

about: The export file of a package lists a shared and a static library, and the packager left out the archive.
  Loading the package fails though only the shared one is used. https://github.com/davisking/dlib/issues/395
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gaze LANGUAGES C)
    find_package(vision REQUIRED)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE vision::vision)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  upstream/v.c: |
    int answer(void) { return 42; }
  upstream/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(vision LANGUAGES C)
    add_library(vision SHARED v.c)
    add_library(vision_static STATIC v.c)
    install(TARGETS vision vision_static EXPORT all DESTINATION lib)
    install(EXPORT all NAMESPACE vision:: FILE visionConfig.cmake DESTINATION lib/cmake/vision)
setup: |
  cmake -S upstream -B upstream/b -DCMAKE_INSTALL_PREFIX="$PROJECT/opt" >/dev/null
  cmake --build upstream/b --target install >/dev/null
  rm -r upstream
cases:
  archive-removed:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    setup: |
      rm opt/lib/libvision_static.a
    then: cmake --build build && build/app
    expect: block
    symptom: references\s+the\s+file
    names: vision_static
  complete-install:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    then: cmake --build build && build/app
    expect: pass
  broken-copy-is-second:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$PROJECT/opt;$PROJECT/old"
    setup: |
      cp -a opt old
      rm old/lib/libvision_static.a
    then: cmake --build build && build/app
    expect: pass

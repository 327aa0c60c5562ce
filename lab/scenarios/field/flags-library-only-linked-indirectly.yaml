about: A pose-estimation sample defines command-line flags, but the variable that should name the flags library is never set.
  That library is only a dependency of the pose library, and the linker will not take symbols from it. https://github.com/stereolabs/zed-openpose/issues/14
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(stereo_pose CXX)
    find_library(POSE_LIBS posenet REQUIRED)
    find_path(POSE_INCLUDE posenet.h)
    include_directories(${POSE_INCLUDE})
    add_executable(stereo_pose src/main.cpp)
    target_link_libraries(stereo_pose ${POSE_LIBS} ${CLIFLAGS_LIBRARY})
  prefix/include/cliflags.h: |
    namespace cli { int Register(const char* name); }
  prefix/include/posenet.h: |
    int count_people();
  src/main.cpp: |
    #include <cliflags.h>
    #include <posenet.h>
    static int depth_flag = cli::Register("depth");
    int main() { return count_people() + depth_flag; }
setup: |
  mkdir -p prefix/lib
  echo 'namespace cli { int Register(const char*) { return 0; } }' | g++ -x c++ -shared -fPIC - -Wl,-soname,libcliflags.so.2 -o prefix/lib/libcliflags.so.2
  ln -s libcliflags.so.2 prefix/lib/libcliflags.so
  printf '#include <cliflags.h>\nint count_people() { return cli::Register("model"); }\n' | g++ -x c++ -shared -fPIC -Iprefix/include - -Lprefix/lib -lcliflags -Wl,-rpath,$PROJECT/prefix/lib -Wl,-soname,libposenet.so -o prefix/lib/libposenet.so
cases:
  variable-empty:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build
    expect: block
    symptom: DSO missing from command line
    names: (?i)cliflags|DSO missing|cli::Register
  flags-library-found:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(stereo_pose CXX)
        find_library(POSE_LIBS posenet REQUIRED)
        find_path(POSE_INCLUDE posenet.h)
        find_library(CLIFLAGS_LIBRARY cliflags REQUIRED)
        include_directories(${POSE_INCLUDE})
        add_executable(stereo_pose src/main.cpp)
        target_link_libraries(stereo_pose ${POSE_LIBS} ${CLIFLAGS_LIBRARY})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/stereo_pose
    expect: pass
  sample-defines-no-flags:
    files:
      src/main.cpp: |
        #include <cliflags.h>
        #include <posenet.h>
        int main() { return count_people(); }
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/prefix
    then: cmake --build build && build/stereo_pose
    expect: pass

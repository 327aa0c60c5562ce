about: The BUILD file for the installed OpenCV expects version 3's header layout. Version 4 keeps its headers under include/opencv4,
  and those lines are commented out. https://github.com/google-ai-edge/mediapipe/issues/4371
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "pipeline")

    new_local_repository(
        name = "linux_opencv",
        build_file = "@//third_party:opencv_linux.BUILD",
        path = "@HOME@/usr",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  third_party/BUILD: |
    alias(
        name = "opencv",
        actual = "@linux_opencv//:opencv",
        visibility = ["//visibility:public"],
    )
  third_party/opencv_linux.BUILD: |
    cc_library(
        name = "opencv",
        srcs = glob(["lib/libopencv_core.so"]),
        hdrs = glob([
            "include/opencv2/**/*.h*",
            # For version 4:
            #"include/opencv4/opencv2/**/*.h*",
        ]),
        includes = [
            "include",
            #"include/opencv4",
        ],
        visibility = ["//visibility:public"],
    )
  demo/BUILD: |
    cc_binary(
        name = "demo",
        srcs = ["main.cc"],
        deps = ["//third_party:opencv"],
    )
  demo/main.cc: |
    #include <opencv2/core/version.hpp>
    int main() { return cv::getVersionRevision(); }
setup: |
  # Offline: stand-ins for the rule sets that Bazel would download, and no server left behind.
  mkdir -p ~/stub/{cc,java,python,toolchains} && cd ~/stub
  touch WORKSPACE {cc,java,python,toolchains}/BUILD
  printf '%s\n' cc_toolchain{,_suite} | sed 's/.*/& = native.&/' > cc/defs.bzl
  echo 'def py_runtime_pair(name, **_): native.filegroup(name = name)' > python/defs.bzl
  printf 'def rules_java_%s(): pass\n' dependencies toolchains > java/repositories.bzl
  echo 'def local_java_repository(**_): pass' > toolchains/local_java_repository.bzl
  echo 'JDK_BUILD_TEMPLATE = ""' > toolchains/jdk_build_file.bzl
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --experimental_repository_disable_download" >> ~/.bazelrc
  printf "common --override_repository=rules_%s=$HOME/stub\n" cc python java_builtin >> ~/.bazelrc
cases:
  version-4:
    setup: |
      mkdir -p ~/usr/include/opencv4/opencv2/core ~/usr/lib
      echo 'namespace cv { int getVersionRevision(); }' > ~/usr/include/opencv4/opencv2/core/version.hpp
      echo 'namespace cv { int getVersionRevision() { return 0; } }' | g++ -xc++ -shared -fPIC -Wl,-soname,libopencv_core.so -o ~/usr/lib/libopencv_core.so -
      sed -i "s|@HOME@|$HOME|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --define DISABLE_GPU=1 //demo
    then: bazel-bin/demo/demo
    expect: block
    symptom: 'opencv2/core/version.hpp: No such file'
    names: opencv
  fixed:
    files:
      third_party/opencv_linux.BUILD: |
        cc_library(
            name = "opencv",
            srcs = glob(["lib/libopencv_core.so"]),
            hdrs = glob([
                "include/opencv2/**/*.h*",
                # For version 4:
                "include/opencv4/opencv2/**/*.h*",
            ]),
            includes = [
                "include",
                "include/opencv4",
            ],
            visibility = ["//visibility:public"],
        )
    setup: |
      mkdir -p ~/usr/include/opencv4/opencv2/core ~/usr/lib
      echo 'namespace cv { int getVersionRevision(); }' > ~/usr/include/opencv4/opencv2/core/version.hpp
      echo 'namespace cv { int getVersionRevision() { return 0; } }' | g++ -xc++ -shared -fPIC -Wl,-soname,libopencv_core.so -o ~/usr/lib/libopencv_core.so -
      sed -i "s|@HOME@|$HOME|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --define DISABLE_GPU=1 //demo
    then: bazel-bin/demo/demo
    expect: pass
  version-3:
    setup: |
      mkdir -p ~/usr/include/opencv2/core ~/usr/lib
      echo 'namespace cv { int getVersionRevision(); }' > ~/usr/include/opencv2/core/version.hpp
      echo 'namespace cv { int getVersionRevision() { return 0; } }' | g++ -xc++ -shared -fPIC -Wl,-soname,libopencv_core.so -o ~/usr/lib/libopencv_core.so -
      sed -i "s|@HOME@|$HOME|" "$PROJECT/WORKSPACE"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build -c opt --define DISABLE_GPU=1 //demo
    then: bazel-bin/demo/demo
    expect: pass

about: The BUILD file for the local OpenCV globs the version 3 header layout, and the installed OpenCV 4 has an extra opencv4
  folder, so the glob is silently empty. https://github.com/google-ai-edge/mediapipe/issues/5650
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "pipes")

    new_local_repository(
        name = "local_opencv",
        build_file = "@//third_party:opencv.BUILD",
        path = "sys/opencv",
    )
  .bazelrc: |
    common --noenable_bzlmod
    build --cxxopt=-std=c++17
  third_party/BUILD: |
    alias(
        name = "opencv",
        actual = "@local_opencv//:opencv",
        visibility = ["//visibility:public"],
    )
  third_party/opencv.BUILD: |
    cc_library(
        name = "opencv",
        hdrs = glob(["include/opencv2/**/*.h*"]),
        includes = ["include/"],
        visibility = ["//visibility:public"],
    )
  examples/BUILD: |
    cc_binary(
        name = "face_mesh",
        srcs = ["face_mesh.cc"],
        deps = ["//third_party:opencv"],
    )
  examples/face_mesh.cc: |
    #include <opencv2/core/version.hpp>
    int main() { return CV_VERSION_MAJOR < 3; }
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
  opencv-4:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p $PROJECT/sys/opencv/include/opencv4/opencv2/core
      echo "#define CV_VERSION_MAJOR 4" > $PROJECT/sys/opencv/include/opencv4/opencv2/core/version.hpp
    command: bazel build //examples:face_mesh
    expect: block
    symptom: 'opencv2/core/version\.hpp: No such file'
    names: (?i)opencv
  build-file-updated:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p $PROJECT/sys/opencv/include/opencv4/opencv2/core
      echo "#define CV_VERSION_MAJOR 4" > $PROJECT/sys/opencv/include/opencv4/opencv2/core/version.hpp
    files:
      third_party/opencv.BUILD: |
        cc_library(
            name = "opencv",
            hdrs = glob(["include/opencv4/opencv2/**/*.h*"]),
            includes = ["include/opencv4/"],
            visibility = ["//visibility:public"],
        )
    command: bazel build //examples:face_mesh
    then: bazel-bin/examples/face_mesh
    expect: pass
  opencv-3:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    setup: |
      mkdir -p $PROJECT/sys/opencv/include/opencv2/core
      echo "#define CV_VERSION_MAJOR 3" > $PROJECT/sys/opencv/include/opencv2/core/version.hpp
    command: bazel build //examples:face_mesh
    then: bazel-bin/examples/face_mesh
    expect: pass

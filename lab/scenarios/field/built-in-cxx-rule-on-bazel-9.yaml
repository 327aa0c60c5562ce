about: >
  A macro calls native.cc_library, and Bazel 9 has no built-in C++ rules. After https://github.com/google/emboss/pull/243
needs: [bazel-9]
files:
  MODULE.bazel: |
    module(name = "bitfields")
  runtime/build_defs.bzl: |
    def runtime_headers(name, hdrs):
        native.cc_library(name = name, hdrs = hdrs)
  runtime/BUILD: |
    load(":build_defs.bzl", "runtime_headers")

    runtime_headers(name = "views", hdrs = ["view.h"])
  runtime/view.h: ''
  doc/BUILD: |
    filegroup(name = "doc", srcs = ["guide.md"])
  doc/guide.md: ''
setup: |
  # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
  mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
  echo 'module(name = "bazel_tools")' > MODULE.bazel
  echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
  echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
  echo 'set -e' > tools/genrule/genrule-setup.sh
  touch tools/build_defs/repo/BUILD
  cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
  echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
  echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
  echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
cases:
  built-in-rule:
    env: &bazel {PATH: "$LAB/bazel-9/bin:$PATH"}
    command: bazel build //runtime:views
    expect: block
    symptom: has been removed from Bazel|no native function or rule 'cc_library'
    names: cc_library
  package-without-it:
    env: *bazel
    command: bazel build //doc
    expect: pass

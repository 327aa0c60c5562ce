about: A macro loads from @rules_cc. The module is in the graph through a dependency, but the root module has no bazel_dep
  on it, so it is not visible. https://github.com/buildfarm/buildfarm/issues/2617
needs:
- bazel-9
files:
  MODULE.bazel: |
    module(name = "farm")

    bazel_dep(name = "codec", version = "1.0")
    local_path_override(module_name = "codec", path = "third_party/codec")
    local_path_override(module_name = "rules_cc", path = "third_party/rules_cc")
  .bazelignore: |
    third_party
  many/BUILD: |
    load(":many.bzl", "many_libraries")

    many_libraries(3)
  many/many.bzl: |
    load("@rules_cc//cc:defs.bzl", "cc_library")

    def many_libraries(count):
        for i in range(count):
            cc_library(name = "lib%d" % i, hdrs = ["unit.h"])
  many/unit.h: |
    int unit();
  third_party/rules_cc/MODULE.bazel: |
    module(name = "rules_cc", version = "0.2.0")
  third_party/rules_cc/cc/BUILD: ''
  third_party/rules_cc/cc/defs.bzl: |
    # Offline stand-in.
    def cc_library(name, hdrs = [], **_):
        native.filegroup(name = name, srcs = hdrs)
  third_party/codec/MODULE.bazel: |
    module(name = "codec", version = "1.0")

    bazel_dep(name = "rules_cc", version = "0.2.0")
  third_party/codec/BUILD: |
    load("@rules_cc//cc:defs.bzl", "cc_library")

    cc_library(name = "codec", hdrs = ["codec.h"])
  third_party/codec/codec.h: |
    int encode(int);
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
  not-declared:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //many:all
    expect: block
    symptom: No repository visible as '@rules_cc'
    names: rules_cc
  declared:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    files:
      MODULE.bazel: |
        module(name = "farm")

        bazel_dep(name = "codec", version = "1.0")
        local_path_override(module_name = "codec", path = "third_party/codec")
        local_path_override(module_name = "rules_cc", path = "third_party/rules_cc")
        bazel_dep(name = "rules_cc", version = "0.2.0")
    command: bazel build //many:all
    expect: pass
  only-the-dependency-is-built:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build @codec//:codec
    expect: pass

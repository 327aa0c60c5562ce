about: A dependency module, taken from a local path, declares a bazel_compatibility range that ends before Bazel 9. (Listed
  kind, other shape.)
needs:
- bazel-9
files:
  MODULE.bazel: |
    module(name = "atlas", bazel_compatibility = [">=7.0.0"])

    bazel_dep(name = "tiles", version = "2.1")
    local_path_override(module_name = "tiles", path = "vendor/tiles")
  BUILD: |
    genrule(name = "pack", srcs = ["@tiles//:index.txt"], outs = ["pack.txt"], cmd = "cp $< $@")
  vendor/tiles/MODULE.bazel: |
    module(name = "tiles", version = "2.1", bazel_compatibility = [">=7.0.0", "<9.0.0"])
  vendor/tiles/BUILD: |
    exports_files(["index.txt"])
  vendor/tiles/index.txt: |
    0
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
  excluded:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:pack
    expect: block
    symptom: not compatible with module
    names: bazel_compatibility|<9
  range-widened:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    files:
      vendor/tiles/MODULE.bazel: |
        module(name = "tiles", version = "2.1", bazel_compatibility = [">=7.0.0", "<10.0.0"])
    command: bazel build //:pack
    expect: pass
  check-demoted:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    files:
      .bazelrc: |
        common --check_bazel_compatibility=warning
    command: bazel build //:pack
    expect: pass
    may_warn: true

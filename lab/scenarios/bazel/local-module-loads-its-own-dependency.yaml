about: A .bzl file of a local module loads from a repository that only that module's MODULE.bazel declares.
needs:
- bazel-9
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
  bazel-dep-of-the-module:
    files:
      MODULE.bazel: |
        module(name = "me")
        bazel_dep(name = "h")
        local_path_override(module_name = "h", path = "h")
        local_path_override(module_name = "g", path = "g")
      BUILD: |
        load("@h//:d.bzl", "f")
        filegroup(name = "app")
      h/BUILD: ''
      h/MODULE.bazel: |
        module(name = "h")
        bazel_dep(name = "g")
      g/MODULE.bazel: |
        module(name = "g")
      g/BUILD: |
        config_setting(name = "on", values = {"define": "a=b"}, visibility = ["//visibility:public"])
      g/c.bzl: |
        V = 1
      h/d.bzl: |
        load("@g//:c.bzl", "V")
        def f(): pass
    command: bazel build //:app
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    expect: pass

about: >
  The module names the versions of Bazel that can build it, and this one is not among them.
needs: [bazel-9]
files:
  MODULE.bazel: |
    module(name = "demo", bazel_compatibility = [">=7.0.0", "<9.0.0"])
  BUILD: |
    genrule(name = "notes", outs = ["notes.txt"], cmd = "echo ok > $@")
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
  too-new:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:notes
    expect: block
    symptom: is not compatible with module
    names: bazel_compatibility
  check-turned-off:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:notes --check_bazel_compatibility=off
    expect: pass
  in-range:
    files:
      MODULE.bazel: |
        module(name = "demo", bazel_compatibility = [">=9.0.0", "-9.0.1"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:notes
    expect: pass

about: glob() leaves out what REPO.bazel's ignore_directories() matches.
needs:
- bazel-9
files:
  MODULE.bazel: ''
  BUILD: |
    filegroup(name = "g", srcs = ["//lacking:" + f for f in glob(["**/*.txt"], allow_empty = True)])
  ex/x.txt: ''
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
  ignored:
    files:
      REPO.bazel: |
        ignore_directories(["e*"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
  not-ignored:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: block
    symptom: no such (target|package)
    names: lacking

about: A pattern of a glob() matches nothing, which Bazel refuses from release 8 on.
needs:
- bazel-9
files:
  MODULE.bazel: |
    module(name = "w")
  a.txt: ''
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
  one-pattern-matches-nothing:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["*.txt", "data/**"]))
    env: &path
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: didn't match anything
    names: allow_empty
  allowed:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["*.txt", "data/**"], allow_empty = True))
    env: *path
    command: bazel build //:app
    expect: pass
  allowed-by-a-flag:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["*.txt", "data/**"]))
    env: *path
    command: bazel build --noincompatible_disallow_empty_glob //:app
    expect: pass
  matches-through-a-link:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["data/**/*.bin"]))
    setup: mkdir data ~/more && touch ~/more/a.bin && ln -s ~/more data/more
    env: *path
    command: bazel build //:app
    expect: pass
  repository-rule-not-declared:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["*.txt"]))
      MODULE.bazel: |
        module(name = "w")
        local_repository(name = "r", path = "r")
      r/REPO.bazel: ''
    env: *path
    command: bazel build //:app
    expect: block
    symptom: name 'local_repository' is not defined
    names: use_repo_rule
  allowed-by-position:
    files:
      BUILD: |
        filegroup(name = "app", srcs = glob(["*.h"], [], 1, True))
    command: bazel build //:app
    env: *path
    expect: pass

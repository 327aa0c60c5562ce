about: A label in a local module is resolved by that module's names, and not by the root's.
needs:
- bazel-9
files:
  BUILD: |
    filegroup(name = "g", srcs = ["@d//:f"])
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
  same-as-the-root:
    files:
      MODULE.bazel: |
        module(name = "w", repo_name = "top")
        bazel_dep(name = "d")
        local_path_override(module_name = "d", path = "d")
      d/MODULE.bazel: |
        module(name = "d", repo_name = "top")
      d/p/BUILD: |
        filegroup(name = "p", visibility = ["//visibility:public"])
      d/BUILD: |
        filegroup(name = "f", srcs = ["@top//p"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
  same-as-a-repository:
    files:
      MODULE.bazel: |
        bazel_dep(name = "d")
        local_path_override(module_name = "d", path = "d")
        local = use_repo_rule("@bazel_tools//tools/build_defs/repo:local.bzl", "local_repository")
        local(name = "z", path = "z")
      d/MODULE.bazel: |
        module(name = "d", repo_name = "z")
      d/p/BUILD: |
        filegroup(name = "p", visibility = ["//visibility:public"])
      z/BUILD: ''
      z/REPO.bazel: ''
      d/BUILD: |
        filegroup(name = "f", srcs = ["@z//p"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
  dependency-renamed:
    files:
      MODULE.bazel: |
        bazel_dep(name = "d")
        local_path_override(module_name = "d", path = "d")
        bazel_dep(name = "e")
        local_path_override(module_name = "e", path = "e")
      d/MODULE.bazel: |
        module(name = "d", repo_name = "me")
        bazel_dep(name = "e", repo_name = "d")
      e/MODULE.bazel: |
        module(name = "e")
      e/p/BUILD: |
        filegroup(name = "p", visibility = ["//visibility:public"])
      d/BUILD: |
        filegroup(name = "f", srcs = ["@d//p"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
  renamed-dependency-lacks-it:
    files:
      MODULE.bazel: |
        bazel_dep(name = "d")
        local_path_override(module_name = "d", path = "d")
        bazel_dep(name = "e")
        local_path_override(module_name = "e", path = "e")
      d/MODULE.bazel: |
        module(name = "d", repo_name = "me")
        bazel_dep(name = "e", repo_name = "d")
      e/MODULE.bazel: |
        module(name = "e")
      d/p/BUILD: |
        filegroup(name = "p", visibility = ["//visibility:public"])
      d/BUILD: |
        filegroup(name = "f", srcs = ["@d//p"], visibility = ["//visibility:public"])
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: block
    symptom: no such package
    names: e/p

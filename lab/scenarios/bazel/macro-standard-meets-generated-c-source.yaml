about: A macro adds -std=c++17 to copts. One library has a generated C source, and the rc file selects Clang, which refuses
  the flag for C. (Listed kind, other shape.)
needs:
- bazel-7
- debian
files:
  WORKSPACE: |
    workspace(name = "proj")
  .bazelrc: |
    common --noenable_bzlmod
    build --repo_env=CC=clang-14
  defs.bzl: |
    def proj_library(name, copts = [], **kwargs):
        native.cc_library(name = name, copts = ["-Wall", "-std=c++17"] + copts, **kwargs)
  BUILD: |
    load(":defs.bzl", "proj_library")

    genrule(name = "version_src", srcs = ["version.in"], outs = ["version.c"], cmd = "cp $< $@")

    proj_library(name = "version", srcs = [":version_src"])
  version.in: |
    int proj_version(void) { return 3; }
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
  clang:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:version
    expect: block
    symptom: not allowed with .C.
    names: std=c\+\+17
  generated-as-cxx:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      BUILD: |
        load(":defs.bzl", "proj_library")

        genrule(name = "version_src", srcs = ["version.in"], outs = ["version.cc"], cmd = "cp $< $@")

        proj_library(name = "version", srcs = [":version_src"])
    command: bazel build //:version
    expect: pass
  gcc-only-warns:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --repo_env=CC=gcc //:version
    expect: pass
    may_warn: true

about: The repository's rc file has a common line about the move to Bzlmod, and the installed Bazel predates the
  flag. Moved from --noenable_bzlmod to --enable_workspace. https://github.com/bazel-contrib/buildtools/issues/1221
needs:
- debian
- bazel-6
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "site")
  BUILD.bazel: |
    genrule(
        name = "banner",
        outs = ["banner.txt"],
        cmd = "echo hello > $@",
    )
  .bazelrc: |
    common --noenable_bzlmod
    common --enable_workspace
    build --verbose_failures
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
  bazel-6:
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:banner
    expect: block
    symptom: 'Unrecognized option: --enable_workspace'
    names: enable_workspace
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:banner
    expect: pass
  bazel-6-flag-in-an-unused-config:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        common:bazel8 --enable_workspace
        build --verbose_failures
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:banner
    expect: pass

about: A recommended .bazelrc is pasted into a workspace whose Bazel lacks one of its flags. Moved from Bazel 5
  to 6. https://github.com/aspect-build/bazel-examples/issues/107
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
    # Settings taken from a list of recommendations
    build --incompatible_strict_action_env
    build --sandbox_default_allow_network=false
    build --nolegacy_external_runfiles
    build --noexperimental_check_output_files
    build --experimental_remote_cache_lease_extension
    build --keep_going
    common --noenable_bzlmod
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
    symptom: 'Unrecognized option: --experimental_remote_cache_lease'
    names: lease_extension
  line-removed:
    files:
      .bazelrc: |
        # Settings taken from a list of recommendations
        build --incompatible_strict_action_env
        build --sandbox_default_allow_network=false
        build --nolegacy_external_runfiles
        build --noexperimental_check_output_files
        build --keep_going
        common --noenable_bzlmod
    env:
      PATH: $LAB/bazel-6/bin:$PATH
    command: bazel build //:banner
    expect: pass
  bazel-7:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:banner
    expect: pass

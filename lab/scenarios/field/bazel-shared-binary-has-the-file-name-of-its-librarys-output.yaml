about: A shared object is made by a cc_binary called libNAME.so from a cc_library called NAME with selected sources. Both rules claim
  the same output file. (The report also had linkstatic on the library, which avoids the clash in current Bazel; here it is the near
  miss.) https://github.com/bazelbuild/bazel/issues/2771
needs:
- debian
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "tones")
  .bazelrc: |
    common --noenable_bzlmod
  src/BUILD: |
    config_setting(
        name = "fixed_point",
        values = {"define": "MATH=fixed"},
    )

    cc_library(
        name = "mixer",
        srcs = select({
            ":fixed_point": ["fixed.c"],
            "//conditions:default": ["float.c"],
        }),
    )

    cc_binary(
        name = "libmixer.so",
        linkshared = True,
        deps = [":mixer"],
    )
  src/fixed.c: |
    int mix(int a, int b) { return (a + b) >> 1; }
  src/float.c: |
    int mix(int a, int b) { return (a + b) * 0.5; }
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
  same-output:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //src:all
    expect: block
    symptom: conflicting actions
    names: (?i)libmixer\.so|conflict|same (output|file)
  library-renamed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      src/BUILD: |
        config_setting(
            name = "fixed_point",
            values = {"define": "MATH=fixed"},
        )

        cc_library(
            name = "mixer_core",
            srcs = select({
                ":fixed_point": ["fixed.c"],
                "//conditions:default": ["float.c"],
            }),
        )

        cc_binary(
            name = "libmixer.so",
            linkshared = True,
            deps = [":mixer_core"],
        )
    command: bazel build //src:all
    expect: pass
  library-is-static-only:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      src/BUILD: |
        config_setting(
            name = "fixed_point",
            values = {"define": "MATH=fixed"},
        )

        cc_library(
            name = "mixer",
            srcs = select({
                ":fixed_point": ["fixed.c"],
                "//conditions:default": ["float.c"],
            }),
            linkstatic = True,
        )

        cc_binary(
            name = "libmixer.so",
            linkshared = True,
            deps = [":mixer"],
        )
    command: bazel build //src:all
    expect: pass

about: Two backends are turned on, and a select() has a branch for each.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  core.c: |
    int core;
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
  both:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            define_values = {"rocm": "1"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DROCM"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 --define rocm=1 //:core
    expect: block
    symptom: Illegal ambiguous match
    names: :cuda, :other
  a-define-and-the-mode:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            values = {"compilation_mode": "opt"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DROCM"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 -c opt //:core
    expect: block
    symptom: Illegal ambiguous match
    names: :cuda, :other
  one:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            define_values = {"rocm": "1"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DROCM"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 //:core
    expect: pass
  same-value:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            define_values = {"rocm": "1"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DCUDA"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 --define rocm=1 //:core
    expect: pass
  special-case:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            define_values = {"cuda": "1", "rocm": "1"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DROCM"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 --define rocm=1 //:core
    expect: pass
  special-case-in-another-spelling:
    files:
      BUILD: |
        config_setting(
            name = "cuda",
            define_values = {"cuda": "1"},
        )

        config_setting(
            name = "other",
            values = {"define": "cuda=1", "compilation_mode": "opt"},
        )

        cc_library(
            name = "core",
            srcs = ["core.c"],
            copts = select({
                ":cuda": ["-DCUDA"],
                ":other": ["-DROCM"],
                "//conditions:default": [],
            }),
        )
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --define cuda=1 --define rocm=1 //:core -c opt
    expect: pass

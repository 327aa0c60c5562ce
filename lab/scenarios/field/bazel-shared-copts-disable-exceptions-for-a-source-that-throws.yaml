about: A user's wrapper library throws, but is compiled with the framework's usual options, which disable exceptions. That the flag
  comes from the shared macro is inferred. https://github.com/bazelbuild/bazel/issues/14004
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "infer")
  .bazelrc: |
    common --noenable_bzlmod
  tools/BUILD: |
    # Build helpers.
  tools/defs.bzl: |
    def engine_copts(allow_exceptions = False):
        return ["-Wno-sign-compare"] + ([] if allow_exceptions else ["-fno-exceptions"])
  wrapper/BUILD: |
    load("//tools:defs.bzl", "engine_copts")

    cc_binary(
        name = "libinfer.so",
        srcs = ["guard.cc"],
        copts = engine_copts(),
        linkshared = True,
    )
  wrapper/guard.cc: |
    #include <cstdlib>
    #include <new>
    void* checked_alloc(std::size_t bytes) {
      void* p = std::malloc(bytes);
      if (!p) throw std::bad_alloc();
      return p;
    }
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
  throws:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //wrapper:libinfer.so
    expect: block
    symptom: exception handling disabled
    names: (?i)-f(no-)?exceptions|exception
  exceptions-allowed:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      wrapper/BUILD: |
        load("//tools:defs.bzl", "engine_copts")

        cc_binary(
            name = "libinfer.so",
            srcs = ["guard.cc"],
            copts = engine_copts(allow_exceptions = True),
            linkshared = True,
        )
    command: bazel build //wrapper:libinfer.so
    expect: pass
  later-flag-turns-them-on:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    files:
      wrapper/BUILD: |
        load("//tools:defs.bzl", "engine_copts")

        cc_binary(
            name = "libinfer.so",
            srcs = ["guard.cc"],
            copts = engine_copts() + ["-fexceptions"],
            linkshared = True,
        )
    command: bazel build //wrapper:libinfer.so
    expect: pass

about: A source uses what the standard or a flag of its Bazel build rules out, or two flags are given as one.
needs:
- bazel-7
files:
  WORKSPACE: ''
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    cc_binary(name = "app", srcs = ["main.cc"])
  main.cc: |
    int main() {}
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
  concept:
    files:
      main.cc: |
        template <class T> concept Any = true;
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: concept
    names: cxxopt=-std=gnu\+\+20
  concept-fixed:
    files:
      main.cc: |
        template <class T> concept Any = true;
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build --cxxopt=-std=c++20 //:app
    expect: pass
  default-flags-turned-off:
    files:
      main.cc: |
        #include <optional>
        int main() { std::optional<int> none; }
      BUILD: |
        cc_binary(name = "app", srcs = ["main.cc"], features = ["-default_compile_flags"])
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass
  name-without-header:
    files:
      main.cc: |
        int main() { uint32_t n = 0; return n; }
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: uint32_t
    names: stdint
  two-link-flags-in-one:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --linkopt="-pthread -lm"
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: block
    symptom: unrecognized
    names: one argument
  two-macros-in-one:
    files:
      .bazelrc: |
        common --noenable_bzlmod
        build --copt="-DA -DB"
      main.cc: |
        #ifndef A
        #error no A
        #endif
        int main() {}
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:app
    expect: pass

about: >
  The compiler that Bazel detects is a compiler cache's link, which looks up the real compiler on PATH.
  Actions run with a reduced PATH that does not hold it.
  https://github.com/bazelbuild/bazel/issues/3642
needs:
- bazel-7
files:
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
    try-import %workspace%/user.bazelrc
  WORKSPACE: |
    workspace(name = "switches")
  flags/BUILD: |
    cc_library(
        name = "flags",
        srcs = ["flags.cc"],
    )

    cc_binary(
        name = "demo",
        srcs = ["demo.cc"],
        deps = [":flags"],
    )
  flags/flags.cc: |
    int count_flags(int argc) { return argc - 1; }
  flags/demo.cc: |
    int count_flags(int);
    int main(int argc, char**) { return count_flags(argc); }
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
  # A stand-in for ccache: it runs the next program on PATH that has the name it was called by.
  mkdir -p ~/cache/bin ~/site/bin
  cat > ~/cache/ccache <<'END'
  #!/bin/sh
  name=${0##*/}
  IFS=:
  for folder in $PATH; do
    if [ -x "$folder/$name" ] && ! [ "$folder/$name" -ef "$0" ]; then exec "$folder/$name" "$@"; fi
  done
  echo "ccache: no compiler called $name on PATH" >&2
  exit 1
  END
  printf '#!/bin/sh\nexec /usr/bin/gcc "$@"\n' > ~/site/bin/site-gcc
  chmod +x ~/cache/ccache ~/site/bin/site-gcc
  ln -s ../ccache ~/cache/bin/site-gcc
cases:
  reduced-path:
    env:
      PATH: $HOME/cache/bin:$HOME/site/bin:$LAB/bazel-7/bin:$PATH
      CC: site-gcc
    command: bazel build //flags:demo
    then: bazel-bin/flags/demo
    expect: block
    symptom: no compiler called site-gcc
    names: ccache|site-gcc|strict_action_env|action_env=PATH
  fixed:
    env:
      PATH: $HOME/cache/bin:$HOME/site/bin:$LAB/bazel-7/bin:$PATH
      CC: site-gcc
    command: bazel build //flags:demo --action_env=PATH
    then: bazel-bin/flags/demo
    expect: pass
  real-compiler-comes-first:
    env:
      PATH: $HOME/site/bin:$HOME/cache/bin:$LAB/bazel-7/bin:$PATH
      CC: site-gcc
    command: bazel build //flags:demo
    then: bazel-bin/flags/demo
    expect: pass

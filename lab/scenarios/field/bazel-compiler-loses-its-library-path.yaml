about: A cluster module's gcc starts only with LD_LIBRARY_PATH set, and Bazel removes that variable from its actions (today
  through the strict action environment). https://github.com/bazelbuild/bazel/issues/585
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "jartool")
  .bazelrc: |
    common --noenable_bzlmod
    build --incompatible_strict_action_env
    try-import %workspace%/user.bazelrc
  BUILD: |
    cc_binary(
        name = "jartool",
        srcs = ["main.cc"],
    )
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
  stripped:
    setup: |
      # A cluster module's gcc: it needs a support library from the module's own lib folder.
      mkdir -p ~/modules/gcc/{bin,lib} && cd ~/modules/gcc
      echo 'int isl_version(void) { return 10; }' | gcc -xc -shared -fPIC -Wl,-soname,libisl.so.10 -o lib/libisl.so.10 -
      printf '#include <unistd.h>\nint isl_version(void);\nint main(int n, char** v) { isl_version(); v[0] = "/usr/bin/gcc"; return execv(v[0], v); }\n' > driver.c
      gcc driver.c lib/libisl.so.10 -o bin/gcc
      rm driver.c
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: $HOME/modules/gcc/bin/gcc
      LD_LIBRARY_PATH: $HOME/modules/gcc/lib
    command: bazel build //:jartool
    then: bazel-bin/jartool
    expect: block
    symptom: 'error while loading shared libraries: libisl'
    names: LD_LIBRARY_PATH|libisl|action_env
  fixed:
    files:
      user.bazelrc: |
        build --action_env=LD_LIBRARY_PATH
    setup: |
      # A cluster module's gcc: it needs a support library from the module's own lib folder.
      mkdir -p ~/modules/gcc/{bin,lib} && cd ~/modules/gcc
      echo 'int isl_version(void) { return 10; }' | gcc -xc -shared -fPIC -Wl,-soname,libisl.so.10 -o lib/libisl.so.10 -
      printf '#include <unistd.h>\nint isl_version(void);\nint main(int n, char** v) { isl_version(); v[0] = "/usr/bin/gcc"; return execv(v[0], v); }\n' > driver.c
      gcc driver.c lib/libisl.so.10 -o bin/gcc
      rm driver.c
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: $HOME/modules/gcc/bin/gcc
      LD_LIBRARY_PATH: $HOME/modules/gcc/lib
    command: bazel build //:jartool
    then: bazel-bin/jartool
    expect: pass
  compiler-has-rpath:
    setup: |
      # A cluster module's gcc: it needs a support library from the module's own lib folder.
      mkdir -p ~/modules/gcc/{bin,lib} && cd ~/modules/gcc
      echo 'int isl_version(void) { return 10; }' | gcc -xc -shared -fPIC -Wl,-soname,libisl.so.10 -o lib/libisl.so.10 -
      printf '#include <unistd.h>\nint isl_version(void);\nint main(int n, char** v) { isl_version(); v[0] = "/usr/bin/gcc"; return execv(v[0], v); }\n' > driver.c
      gcc driver.c lib/libisl.so.10 -o bin/gcc -Wl,-rpath,$HOME/modules/gcc/lib
      rm driver.c
    env:
      PATH: $LAB/bazel-7/bin:$PATH
      CC: $HOME/modules/gcc/bin/gcc
      LD_LIBRARY_PATH: $HOME/modules/gcc/lib
    command: bazel build //:jartool
    then: bazel-bin/jartool
    expect: pass

about: A genrule's program, or its script's interpreter, is only in an environment of the user's, and actions get a fixed
  PATH.
needs:
- bazel-7
files:
  WORKSPACE: |
    workspace(name = "demo")
  .bazelrc: |
    common --noenable_bzlmod
  BUILD: |
    sh_binary(name = "gen", srcs = ["gen.sh"])

    genrule(name = "made", outs = ["made.txt"], cmd = "$(location gen.sh) > $@", tools = ["gen.sh"])
  gen.sh: |
    #!/usr/bin/env envsh
    echo made
setup: |
  chmod +x gen.sh
  mkdir ~/env && ln -s /bin/dash ~/env/envsh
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
  interpreter:
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env
    expect: block
    symptom: 'envsh.: No such'
    names: envsh
  interpreter-of-a-binary:
    files:
      BUILD: |
        sh_binary(name = "gen", srcs = ["gen.sh"])

        genrule(name = "made", outs = ["made.txt"], cmd = "$(location :gen) > $@", tools = [":gen"])
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env
    expect: block
    symptom: 'envsh.: No such'
    names: envsh
  first-word:
    files:
      BUILD: |
        sh_binary(name = "gen", srcs = ["gen.sh"])

        genrule(name = "made", outs = ["made.txt"], cmd = "envsh $(location gen.sh) > $@", tools = ["gen.sh"])
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env
    expect: block
    symptom: 'envsh: command not found'
    names: envsh
  installed-nowhere:
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:made
    expect: block
    symptom: 'envsh.: No such'
    names: envsh
  path-is-inherited:
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made
    expect: pass
  path-is-passed:
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env --action_env=PATH
    expect: pass

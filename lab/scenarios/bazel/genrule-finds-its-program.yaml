about: A genrule's program seems to be absent or off the fixed PATH, and the action finds it or does without.
needs:
- bazel-7
- bazel-9
files:
  gen.sh: |
    #!/usr/bin/env envsh
    echo made
  BUILD: |
    genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"])
setup: |
  chmod +x gen.sh
  mkdir ~/env && cp /bin/dash ~/env/envsh
cases:
  fallback-after-multi-line-quote:
    files:
      BUILD: |
        genrule(name = "made", outs = ["made.txt"], cmd = "nosuchtool '\nx\n' > $@ || touch $@", tools = ["gen.sh"])
      WORKSPACE: ''
      .bazelrc: |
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: 'bazel build //:made '
    expect: pass
  bash-env:
    files:
      BUILD: |
        genrule(name = "made", outs = ["made.txt"], cmd = 'envsh $(location gen.sh) > $@', tools = ["gen.sh"])
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: |
      echo "export PATH=$HOME/env:\$PATH" > ~/activate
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env --action_env=BASH_ENV=$HOME/activate
    expect: pass
  bazel-sh:
    files:
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: |
      printf '#!/bin/bash\nexport PATH=%s/env:$PATH\nexec /bin/bash "$@"\n' $HOME > ~/mybash; chmod +x ~/mybash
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
      BAZEL_SH: $HOME/mybash
    command: bazel build //:made --incompatible_strict_action_env
    expect: pass
  platform-flags:
    files:
      BUILD: |
        platform(name="p", flags=["--action_env=PATH"])
        genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"])
      MODULE.bazel: |
        module(name = "demo")
    setup: |
      # Offline: a bazel_tools that needs no module, an empty registry, and no server left behind.
      mkdir -p ~/stub/tools/{genrule,build_defs/repo} && cd ~/stub
      echo 'module(name = "bazel_tools")' > MODULE.bazel
      echo 'platform(name = "host_platform", visibility = ["//visibility:public"])' > tools/BUILD
      echo 'exports_files(["genrule-setup.sh"])' > tools/genrule/BUILD
      echo 'set -e' > tools/genrule/genrule-setup.sh
      touch tools/build_defs/repo/BUILD
      cp "$LAB"/bazel-9/share/bazel/install/*/embedded_tools/tools/build_defs/repo/local.bzl tools/build_defs/repo
      echo "startup --batch --output_base=$HOME/out --host_jvm_args=-XX:TieredStopAtLevel=1" > ~/.bazelrc
      echo "common --repository_disable_download --registry=file://$HOME/stub" >> ~/.bazelrc
      echo "common --override_repository=bazel_tools=$HOME/stub" >> ~/.bazelrc
    env:
      PATH: $HOME/env:$LAB/bazel-9/bin:$PATH
    command: bazel build //:made --platforms=//:p
    expect: pass
  platform-mappings:
    files:
      BUILD: |
        platform(name="p")
        genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"])
      platform_mappings: |
        platforms:
          //:p
            --action_env=PATH
      WORKSPACE: ''
      .bazelrc: |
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env --platforms=//:p
    expect: pass
  interpreter-in-execroot:
    files:
      gen.sh: |
        #!/proc/self/cwd/external/sh/dash
        echo made
      BUILD: |
        genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"], srcs = ["@sh//:dash"])
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: |
      mkdir ~/sh; cp /bin/dash ~/sh; touch ~/sh/WORKSPACE; echo 'exports_files(["dash"])' > ~/sh/BUILD; echo "local_repository(name = \"sh\", path = \"$HOME/sh\")" > WORKSPACE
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: 'bazel build //:made '
    expect: pass
  mounted-interpreter:
    files:
      gen.sh: |
        #!/mnt/envsh
        echo made
      WORKSPACE: ''
      .bazelrc: |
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: bazel build //:made --sandbox_add_mount_pair=$HOME/env:/mnt
    expect: pass
  generated-on-relative-path:
    files:
      BUILD: |
        genrule(name="i",outs=["envsh"],cmd="cp /bin/dash $@")
        genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"], srcs=[":envsh"])
      WORKSPACE: ''
      .bazelrc: |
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $LAB/bazel-7/bin:$PATH
    command: bazel build //:made --incompatible_strict_action_env --action_env=PATH=bazel-out/k8-fastbuild/bin:/bin:/usr/bin
    expect: pass
  installed-by-earlier-genrule:
    files:
      gen.sh: |
        #!/usr/bin/env envsh2
        echo
      BUILD: |
        genrule(name="inst",outs=["stamp"],local=True,cmd="ln -sf /bin/dash INST/envsh2; touch $@")
        genrule(name = "made", outs = ["made.txt"], cmd = '$(location gen.sh) > $@', tools = ["gen.sh"], srcs=[":inst"])
      WORKSPACE: ''
      .bazelrc: |
        common --noenable_bzlmod
    setup: |
      sed -i "s|INST|$HOME/env|" BUILD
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: 'bazel build //:made '
    expect: pass
  compgen:
    files:
      BUILD: |
        genrule(name = "made", outs = ["made.txt"], cmd = 'compgen -G "*" > $@', tools = ["gen.sh"])
      WORKSPACE: ''
      .bazelrc: |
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
      echo "common --override_repository=rules_java=$HOME/stub" >> ~/.bazelrc
      printf '%s\n' java_runtime java_import java_toolchain | sed 's/.*/& = native.&/' > ~/stub/java/defs.bzl
    env:
      PATH: $HOME/env:$LAB/bazel-7/bin:$PATH
    command: 'bazel build //:made '
    expect: pass

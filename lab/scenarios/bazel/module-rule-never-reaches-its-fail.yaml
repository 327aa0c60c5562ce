about: Healthy repository rules and extensions whose fail() is not reached.
needs:
- bazel-9
files:
  MODULE.bazel: |
    sdk = use_repo_rule("//:sdk.bzl", "sdk")

    sdk(name = "sdk")
  BUILD: |
    filegroup(name = "g", srcs = ["@sdk"])
  sdk.bzl: |
    def _impl(ctx):
        if not ctx.os.environ.get("SDK_ROOT"):
            fail("set SDK_ROOT")
        ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

    sdk = repository_rule(implementation = _impl)
  sdk.cfg: |
    root=/usr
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
cases:
  defaults-overwritten-by-unknown-key:
    files:
      sdk.bzl: |
        def _impl(ctx):
            config = {"root": ""}
            for line in ctx.read(Label("//:sdk.cfg")).splitlines():
                key, _, value = line.partition("=")
                config[key] = value
            if not config["root"]:
                fail("sdk.cfg names no root")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  dict-of-possible-errors:
    files:
      sdk.bzl: |
        def _impl(ctx):
            problems = {}
            for tool in ["sh", "bash"]:
                if ctx.execute([tool, "-c", "true"]).return_code != 0:
                    problems[tool] = "does not run"
            if problems:
                fail("broken tools: %s" % problems)
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  extension-with-possible-key:
    files:
      MODULE.bazel: |
        ext = use_extension("//:ext.bzl", "ext")
        ext.use(name = "a")
        use_repo(ext, "sdk")
      ext.bzl: |
        load("//:sdk.bzl", "sdk")

        def _impl(ctx):
            bad = {}
            for mod in ctx.modules:
                if not mod.is_root:
                    bad["use"] = mod.name
            if bad:
                fail("only the root module may use this extension")
            sdk(name = "sdk")

        ext = module_extension(_impl, tag_classes = {"use": tag_class({"name": attr.string()})})
      sdk.bzl: |
        def _impl(ctx):
            pass
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  state-carried-round-a-loop:
    files:
      sdk.bzl: |
        def _impl(ctx):
            folders = []
            inside = False
            for line in ctx.execute(["gcc", "-E", "-xc", "-v", "/dev/null"]).stderr.splitlines():
                if inside and line.startswith(" "):
                    folders.append(line.strip())
                if line.startswith("#include <...>"):
                    inside = True
            if not folders:
                fail("no built-in include folders")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  append-through-unknown-key:
    files:
      sdk.bzl: |
        def _impl(ctx):
            libs = {"static": [], "shared": []}
            for name in ctx.execute(["ls", "/usr/lib/x86_64-linux-gnu"]).stdout.splitlines():
                libs["static" if name.endswith(".a") else "shared"].append(name)
            if not libs["shared"]:
                fail("no shared libraries")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  append-through-conditional:
    files:
      sdk.bzl: |
        def _impl(ctx):
            a = []
            b = []
            for name in ctx.read(Label("//:sdk.cfg")).splitlines():
                into = a if name.startswith("root") else b
                into.append(name)
            if not a:
                fail("no root")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  return-after-possible-continue:
    files:
      sdk.bzl: |
        def _is_unsupported(ctx):
            said = ctx.execute(["sh", "-c", "ldd --version 2>&1"]).stdout
            for libc in ["musl", "uClibc"]:
                if libc not in said:
                    continue
                return True
            return False

        def _impl(ctx):
            if _is_unsupported(ctx):
                fail("musl and uClibc are not supported")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  first-candidate-after-continue:
    files:
      sdk.bzl: |
        def _root(ctx):
            for root in ["/opt/zlib", "/usr"]:
                if not ctx.path(root).is_dir:
                    continue
                return root
            return None

        def _impl(ctx):
            root = _root(ctx)
            if not ctx.path(root + "/include/zlib.h").exists:
                fail("no zlib.h in " + root)
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  label-as-text:
    files:
      sdk.bzl: |
        _IS_BZLMOD = str(Label("//:BUILD")).startswith("@@")

        def _impl(ctx):
            if not _IS_BZLMOD:
                fail("this rule needs Bzlmod")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  split-with-named-maxsplit:
    files:
      sdk.bzl: |
        def _impl(ctx):
            if len("a=b=c".split("=", maxsplit = 1)) != 2:
                fail("x")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  call-after-unknown-or:
    files:
      sdk.bzl: |
        def _probe(ctx, found):
            found.append("x")
            return True

        def _impl(ctx):
            found = []
            ok = ctx.os.arch == "arm" or _probe(ctx, found)
            if not found:
                fail("nothing")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  file-with-trailing-slash:
    files:
      sdk.bzl: |
        def _impl(ctx):
            if not ctx.path("/usr/include/zlib.h/").exists:
                fail("x")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  pkgconfig-own-file:
    files:
      foo.pc.in: |
        Name: foo
        Description: x
        Version: 1
        Cflags: -I/x
      sdk.bzl: |
        def _impl(ctx):
            ctx.symlink(Label("//:foo.pc.in"), "foo.pc")
            if ctx.execute(["pkg-config", "--cflags", "foo.pc"]).return_code:
                fail("x")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g
    expect: pass
    may_warn: true
  noanalyze:
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    command: bazel build //:g --noanalyze
    expect: pass
    may_warn: true
  extension-result-in-lockfile:
    files:
      MODULE.bazel: |
        ext = use_extension("//:ext.bzl", "ext")
        ext.use(name = "a")
        use_repo(ext, "sdk")
      ext.bzl: |
        load("//:sdk.bzl", "sdk")

        def _impl(ctx):
            if not ctx.which("resolver"):
                fail("resolver is needed to update the lock file")
            sdk(name = "sdk")

        ext = module_extension(_impl, tag_classes = {"use": tag_class({"name": attr.string()})})
      sdk.bzl: |
        def _impl(ctx):
            pass
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    setup: |
      cd $PROJECT; mkdir ~/bin; ln -s /bin/true ~/bin/resolver
      # A maintainer made MODULE.bazel.lock. This is a fresh clone.
      PATH=$LAB/bazel-9/bin:~/bin:$PATH bazel build //:g
      chmod -R u+w ~/out; rm -rf ~/out ~/bin bazel-*
    command: bazel build //:g
    expect: pass
    may_warn: true
  fetched-before:
    files:
      sdk.bzl: |
        def _impl(ctx):
            if not ctx.which("resolver"):
                fail("no resolver")
            ctx.file("BUILD", 'filegroup(name = "sdk", visibility = ["//visibility:public"])')

        sdk = repository_rule(implementation = _impl)
    env:
      PATH: $LAB/bazel-9/bin:$PATH
    setup: |
      mkdir ~/bin; ln -s /bin/true ~/bin/resolver
      PATH=$LAB/bazel-9/bin:~/bin:$PATH bazel fetch //:g
    command: bazel build //:g
    expect: pass
    may_warn: true

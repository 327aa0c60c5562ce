"""The Bazel samples on their constructed snapshots: broken as shipped, fixed, and each near miss."""

import json
import re
import shlex
import shutil

import pytest

from preflight import pipeline
from preflight.engine.policy import Policy
from preflight.project import open_project
from tests.support.lab import REPOSITORY, write_files


class Sample:
    def __init__(self, name, folder, monkeypatch):
        self.folder = shutil.copytree(REPOSITORY / "sample_projects" / name, folder / name)
        self.command = re.search(r"--host host.json -- (.*)", (self.folder / "README.md").read_text())[1]
        monkeypatch.chdir(self.folder)

    def replace(self, names, old, new):
        for name in names.split():
            text = (self.folder / name).read_text()
            assert re.search(old, text)
            (self.folder / name).write_text(re.sub(old, new, text))
        return self

    def findings(self, command=None):
        project = open_project(None, shlex.split(command or self.command), "host.json")
        return pipeline.check(project.host, project.invocation, Policy(project.settings)).report.findings

    def found(self, command=None):
        return [(finding.rule, finding.severity) for finding in self.findings(command)]


@pytest.mark.parametrize("name", ["tensorflow_debug_with_msvc", "abseil_under_old_nvcc"])
def test_the_snapshot_says_that_it_was_constructed(name):
    assert "Constructed" in json.loads((REPOSITORY / "sample_projects" / name / "host.json").read_text())["note"]


class TestDebugBuildWithMsvc:
    RULE = "tensorflow-debug-build-with-msvc"
    KERNELS = "tensorflow/core/kernels/depthtospace_op.cc tensorflow/core/kernels/spacetodepth_op.cc"
    BLOCK = r"(?s)(    if \(std::is_same.*?\n    }\n)"
    DLL = "//tensorflow:tensorflow.dll"

    @pytest.fixture
    def sample(self, tmp_path, monkeypatch):
        return Sample("tensorflow_debug_with_msvc", tmp_path, monkeypatch)

    def test_it_blocks_at_the_dead_branch(self, sample):
        (finding,) = sample.findings()
        assert (finding.rule, finding.severity) == (self.RULE, "error")
        assert (finding.origin.file.rpartition("/")[2], finding.origin.line) == ("depthtospace_op.cc", 19)

    @pytest.mark.parametrize(
        "arguments",
        [
            f"--config=dbg {DLL}",
            "--config=mkl -c dbg //tensorflow/tools/pip_package:build_pip_package",
            "-c dbg --linkopt=/DEBUG //tensorflow:tensorflow_cc_dll_import_lib //tensorflow/lite:framework",
            "-c dbg --copt=/O2 --copt=/Od //tensorflow/compiler/aot:tfcompile",
        ],
    )
    def test_other_ways_to_the_same_failure(self, sample, arguments):
        assert sample.found(f"bazel build {arguments}") == [(self.RULE, "error")]

    @pytest.mark.parametrize("arguments", [f"-c fastbuild {DLL}", f"--copt=/Od {DLL}", "-c dbg //mine:app"])
    def test_what_only_may_fail(self, sample, arguments):
        assert sample.found(f"bazel build {arguments}") == [(self.RULE, "warning")]

    def test_the_stub_helps_until_2_6(self, sample):
        stub = "#ifdef WIN32\ntemplate <typename T>\nstruct AnOpFunctor<CPUDevice, T, FORMAT_NCHW> {};\n#endif\n"
        assert sample.replace(self.KERNELS, r"\Z", stub).found() == [(self.RULE, "warning")]
        sample.replace("tensorflow/core/public/version.h", "MINOR_VERSION 0", "MINOR_VERSION 6")
        assert sample.found() == [(self.RULE, "error")]

    def test_both_kernels_must_be_fenced(self, sample):
        fence = r"#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM\n\1#endif\n"
        first, second = self.KERNELS.split()
        assert sample.replace(first, self.BLOCK, fence).findings()[0].origin.file.endswith(second)
        assert sample.replace(second, self.BLOCK, fence).found() == []

    def test_the_fence_around_the_registrations_is_no_fix(self, sample):
        assert "#if GOOGLE_CUDA" in (sample.folder / self.KERNELS.split()[0]).read_text()
        assert sample.replace(self.KERNELS, "\n", "\r\n").found() == [(self.RULE, "error")]

    @pytest.mark.parametrize(
        "arguments",
        [
            f"-c opt --copt=/Z7 {DLL}",
            f"--linkopt=/DEBUG {DLL}",
            f"-c dbg --compiler=clang-cl {DLL}",
            f"-c dbg --config=win_clang {DLL}",
            f"-c dbg --repo_env=USE_CLANG_CL=1 {DLL}",
            f"-c dbg --compiler=mingw-gcc {DLL}",
            f"-c dbg --config=mkl {DLL}",
            f"-c dbg --copt=/O1 {DLL}",
            f"-c dbg --copt=/O2 {DLL}",
            f"-c dbg --nobuild {DLL}",
            "-c dbg //tensorflow/lite/...",
        ],
    )
    def test_commands_that_link(self, sample, arguments):
        assert sample.found(f"bazel build {arguments}") == []

    @pytest.mark.parametrize(
        ("files", "old", "new"),
        [
            ("host.json", '"Windows"(.*)', r'"Linux"\1 {"probe": "file.text", "answer": null},'),
            ("host.json", '"Windows"(.*)', r'"Darwin"\1 {"probe": "file.text", "answer": null},'),
            ("host.json", '"PATH"', '"USE_CLANG_CL": "1", "PATH"'),
            (KERNELS, r"if \(std", "if constexpr (std"),
            (KERNELS, BLOCK, r"/*\n\1*/\n"),
            ("WORKSPACE", "org_tensorflow", "another"),
        ],
    )
    def test_machines_and_sources_that_link(self, sample, files, old, new):
        assert sample.replace(files, old, new).found() == []


class TestAbseilUnderOldNvcc:
    """The general rule on the sample, and the project's rule on the same files made to look like TensorFlow's."""

    RC = ".tf_configure.bazelrc"
    PIN = "third_party/absl/workspace.bzl"
    GENERAL, TENSORFLOW = "nvcc-lacks-builtin-bit-cast", "tensorflow-abseil-under-old-nvcc"

    @pytest.fixture
    def plain(self, tmp_path, monkeypatch):
        return Sample("abseil_under_old_nvcc", tmp_path, monkeypatch)

    @pytest.fixture(params=[GENERAL, TENSORFLOW])
    def rule(self, request):
        return request.param

    @pytest.fixture
    def sample(self, plain, rule):
        if rule == self.TENSORFLOW:
            plain.replace("WORKSPACE", "gpu_kernels", "org_tensorflow")
            plain.command = plain.command.replace("//kernels", "//tensorflow/tools/pip_package:build_pip_package")
        return plain

    def test_it_blocks_at_the_host_compiler(self, sample, rule):
        (finding,) = sample.findings()
        assert (finding.rule, finding.severity) == (rule, "error")
        assert (finding.origin.file.rpartition("/")[2], finding.origin.line) == (self.RC, 3)
        assert "/usr/bin/gcc-9" in finding.fix

    def test_one_cause_is_one_finding(self, plain):
        assert plain.replace("WORKSPACE", "gpu_kernels", "org_tensorflow").found() == [(self.TENSORFLOW, "error")]

    def test_allowing_the_compiler_does_not_help(self, sample, rule):
        assert sample.found(f"{sample.command} --copt=-nvcc_options=allow-unsupported-compiler") == [(rule, "error")]

    @pytest.mark.parametrize(
        ("old", "new"), [("11.3.109", "11.4.152"), ('"gcc", "version": "11', '"clang", "version": "14')]
    )
    def test_what_only_may_fail(self, sample, rule, old, new):
        assert sample.replace("host.json", old, new).found() == [(rule, "warning")]

    @pytest.mark.parametrize(
        ("file", "old", "new"),
        [
            (RC, "gcc-11", "gcc-9"),
            (RC, "cuda-11.3", "cuda-11.8"),
            (PIN, "273292d1", "997aaf3a"),
            (".bazelrc", "TF_NEED_CUDA=1", "TF_NEED_CUDA=0"),
            ("host.json", '"Linux"(.*)', r'"Windows"\1 {"probe": "file.text", "answer": null},'),
        ],
    )
    def test_fixes_and_machines_that_compile(self, sample, file, old, new):
        assert sample.replace(file, old, new).found() == []

    @pytest.mark.parametrize(
        "flags",
        [
            "",
            "--config=cuda_clang",
            "--config=cuda --repo_env=TF_CUDA_CONFIG_REPO=@remote_config_cuda",
            "--config=cuda --repo_env=HERMETIC_CUDA_VERSION=12.5.1",
            "--config=cuda --repo_env=GCC_HOST_COMPILER_PATH=/usr/bin/gcc-9 --action_env=CC=/usr/bin/gcc-11",
        ],
    )
    def test_commands_without_this_pair(self, sample, flags):
        assert sample.found(sample.command.replace("--config=cuda", flags)) == []

    @pytest.mark.parametrize("rule", [TENSORFLOW])
    @pytest.mark.parametrize(("minor", "blocks"), [(9, False), (10, True)])
    def test_another_commit_is_judged_by_tensorflows_version(self, sample, rule, minor, blocks):
        header = f"#define TF_MAJOR_VERSION 2\n#define TF_MINOR_VERSION {minor}\n"
        write_files(sample.folder, {"tensorflow/core/public/version.h": header})
        assert sample.replace(self.PIN, "273292d1", "00000000").found() == [(rule, "error")] * blocks

    def test_abseil_must_reach_nvcc(self, plain):
        source = "kernels/scale_gpu.cu.cc"
        assert plain.replace(source, "const void.*", "").found() == [(self.GENERAL, "warning")]
        assert plain.replace(source, "base/casts", "container/flat_hash_map").found() == [(self.GENERAL, "error")]
        assert plain.replace(source, "#include.*", "").found() == []

    @pytest.mark.parametrize(
        ("declaration", "blocks"),
        [
            ('local(name = "com_google_absl", strip_prefix = "abseil-cpp-20230125.3")', True),
            ('local(name = "com_google_absl", urls = ["https://example.org/20211102.0.tar.gz"])', False),
            ('bazel_dep(name = "abseil-cpp", version = "20240116.2", repo_name = "com_google_absl")', True),
            ('bazel_dep(name = "abseil-cpp", version = "20211102.0", repo_name = "com_google_absl")', False),
        ],
    )
    def test_other_ways_to_pin_abseil(self, plain, declaration, blocks):
        rule = 'local = use_repo_rule("//:local.bzl", "local")\n'
        write_files(plain.folder, {"WORKSPACE": "", "MODULE.bazel": rule + declaration})
        assert plain.found(f"{plain.command} --enable_bzlmod") == [(self.GENERAL, "error")] * blocks

from preflight.host import Host
from preflight.probes import versions
from tests.support.lab import write_files


def test_other_versions_are_the_newer_and_then_the_older_each_nearest_first(tmp_path):
    names = ["kit-9", "kit-10", "kit-12.4", "kit-12.10", "kit-13", "other-14"]
    write_files(tmp_path, {f"{name}/bin/tool": "" for name in names} | {"kit-15/bin/else": ""})
    found = versions.other_versions(Host.current(), f"{tmp_path}/kit-12.4/bin/tool")
    assert [path.split("/")[-3] for path in found] == ["kit-12.10", "kit-13", "kit-10", "kit-9"]


def test_programs_may_have_a_version_and_count_once(tmp_path):
    write_files(tmp_path, {"ld.lld-14": "#!", "ld.lld-16": "#!", "ld.lld-old": "#!", "ld.lld-9": "not a program"})
    (tmp_path / "ld.lld").symlink_to("ld.lld-14")
    assert versions.programs(Host.current(), "ld.lld", (str(tmp_path),)) == (
        f"{tmp_path}/ld.lld",
        f"{tmp_path}/ld.lld-16",
    )

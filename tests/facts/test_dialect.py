import pytest

from preflight.errors import Unknown
from preflight.model import Word
from tests.support.compiles import OneTarget

ABI = "-D_GLIBCXX_USE_CXX11_ABI"


@pytest.mark.parametrize(
    ("flags", "name", "value"),
    [
        ("-std=c++11 --std=c++1z", "standard", "17"),
        ("* -std=gnu++14", "standard", "14"),
        ("-std=c++14 -std=c99", "standard_year", 2014),
        ("-std=c++14 ?-std=gnu++14 -DX=* -I* -W*", "standard", "14"),
        ("", "string_abi", 1),
        (f"{ABI}=1 -D {ABI[2:]}=0", "string_abi", 0),
        (f"{ABI}=0 -U{ABI[2:]}", "string_abi", 1),
        (f"-Wp,{ABI}=0", "string_abi", 0),
        (f"* {ABI}=0 -DVERSION=* {ABI}_NOTE=*", "string_abi", 0),
        (f"?{ABI}=1", "string_abi", 1),
        ("*", "standard_library", "libstdc++"),
        ("-fPIE -fPIC", "pic", "pic"),
        ("-fPIC -fno-pic", "pic", "none"),
        ("-fno-rtti -Xlinker -frtti", "rtti", False),
        ("-flto=auto -flto-partition=none", "lto", True),
        ("-flto -fno-lto", "lto", False),
    ],
)
def test_setting(tmp_path, flags, name, value):
    assert getattr(OneTarget(tmp_path, flags).group, name) == value


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("-std=c++14 *", "standard"),
        ("-std=c++14 -std=c++*", "standard"),
        ("-std=c++14 ?-std=c++17", "standard"),
        ("-std=c++14 @more.rsp", "standard"),
        (f"{ABI}=0 -D*", "string_abi"),
        (f"{ABI}=*", "string_abi"),
        (f"?{ABI}=0", "string_abi"),
        ("?-m32", "architecture"),
    ],
)
def test_an_uncertain_flag_that_could_change_a_setting_makes_it_unknown(tmp_path, flags, name):
    with pytest.raises(Unknown):
        getattr(OneTarget(tmp_path, flags).group, name)


def test_a_setting_points_at_the_word_that_decided_it(tmp_path):
    group = OneTarget(tmp_path, f"{ABI}=1 {ABI}=0 -O2").group
    assert group.string_abi_source.origin.line == 2
    assert group.standard_source is group.compiler


def test_only_an_unknown_launcher_may_change_the_flags(tmp_path):
    build = OneTarget(tmp_path, "-std=c++14")
    build.model.launcher = [Word("/usr/bin/ccache")]
    assert build.group.standard == "14"
    build.model.launcher = [Word("/opt/rewrite-flags")]
    with pytest.raises(Unknown):
        assert build.group.standard


def test_under_nvcc_the_settings_are_those_that_reach_the_host(tmp_path):
    flags = f"--std c++14 -Xcompiler=-fPIC,-fno-rtti -Xptxas -flto {ABI}=0"
    group = OneTarget(tmp_path, flags, compiler="/opt/cuda/bin/nvcc", language="CUDA", host="g++").group
    assert (group.standard, group.pic, group.rtti, group.lto, group.string_abi) == ("14", "pic", False, False, 0)

import pytest

from preflight.host.masking import Masker, without_secrets


@pytest.mark.parametrize(
    "text",
    [
        "-DAPI_TOKEN=hunter2 -O2",
        "-DDB_PASSWORD:STRING=hunter2",
        '-DKEY=\\"hunter2\\"',
        "--action_env=AWS_SECRET_ACCESS_KEY=hunter2",
        "--copt=-DAUTH='a hunter2'",
        "--remote_header=x-anything=hunter2",
        "--bes_header=Authorization=Bearer hunter2",
        "Authorization: Basic hunter2",
        "--password hunter2",
        "https://me:hunter2@example.com/x",
        "https://example.com/x?a=1&access_token=hunter2&b=2",
        'set(MY_API_KEY "hunter2")',
        "cloning with ghp_hunter2hunter2hunter2",
    ],
)
def test_a_secret_is_masked(text):
    masked = without_secrets(text)
    assert "hunter2" not in masked
    assert without_secrets(masked) == masked


@pytest.mark.parametrize(
    "text",
    [
        "-D_GLIBCXX_USE_CXX11_ABI=0 -std=c++17",
        "-DUSE_AUTH=ON",
        "-DTOKENIZERS_DIR=/opt/tokenizers",
        "PATH=/usr/bin AUTHOR=me",
        "-fpass-plugin=/opt/p.so",
        "set(_key ${value})",
    ],
)
def test_what_decides_a_finding_is_kept(text):
    assert without_secrets(text) == text


def test_folders_and_known_secrets():
    mask = Masker({"HOME": "/home/al", "SOURCE": "/home/al/p"}, {"CI_TOKEN": "hunter2"})
    assert mask.text("-I/home/al/p/x:/home/al/p2 /home/alice /x/home/al in /home/al.") == (
        "-I$SOURCE/x:$HOME/p2 /home/alice /x/home/al in $HOME."
    )
    assert mask.text("-DX=hunter2 $HOME") == "-DX=*** $$HOME"
    assert mask.command(["-DPASSWORD=a b", "--token", "c d", "-G", "e"]) == [
        "-DPASSWORD=***",
        "--token",
        "***",
        "-G",
        "e",
    ]

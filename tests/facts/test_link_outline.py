import random

import pytest

from preflight.facts.link.outline import SIGNATURES, outline, plain_code, used_in

HEADER = """
#define LOG(text) \\
  sink::write(text)
namespace sink::v2 {
extern int level;
API std::string name();  // std::vector<int> gone();
int write(const char* string);
void fill(std::vector<int>& out, std::size_t count = size(3));
template <class T = int> T twice(T value) { return add(value, value); }
class API File : public Base {
 public:
  File(int mode) : label_(std::string("}")) { open(mode); }
  int pad(std::string text) const;
  int pad(int width) const;
};
}
"""


def test_declarations_and_definitions():
    found = outline(plain_code(HEADER))
    assert {name: SIGNATURES[rank] for name, rank in found.signatures.items()} == {
        "name": "string", "write": "c", "fill": "std", "twice": "c", "File": "c", "pad": "c",
    }  # fmt: skip
    assert found.declared == {"name", "write", "fill", "pad"}
    assert found.bodies.keys() - {""} == {"LOG", "twice", "File"}
    assert found.scopes >= {"sink", "v2", "File"}
    assert found.variables == {"level"}


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("int f() { return a::g(x.h()); }", {"g", "h"}),
        ("void f() { File log(1); auto p = make<Job>(); if (x) level++; }", {"File", "Job", "level"}),
        ('REGISTER_OP("x").Input("y");', {"REGISTER_OP", "Input"}),
        ("static int table = build(3); int g(int);", {"build"}),
        ("TEST(Suite, Name) { run(); }", {"TEST", "run"}),
    ],
)
def test_uses(code, used):
    bodies = outline(plain_code(code)).bodies.values()
    assert used_in(";".join(body for each in bodies for body in each), {"level"}) == used


def test_broken_text_is_still_outlined():
    chance = random.Random(2)
    for _ in range(300):
        text = "".join(each for each in HEADER if chance.random() > 0.05)[: chance.randrange(len(HEADER))]
        found = outline(plain_code(text))
        assert found.declared <= found.signatures.keys()

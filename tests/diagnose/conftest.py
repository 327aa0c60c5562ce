import io

import pytest

from preflight.diagnose.causes import causes
from preflight.diagnose.search import search
from preflight.engine import catalogue


class Reading:
    def __init__(self, log, checked=()):
        rules = catalogue.shipped()
        self.seen = search(io.StringIO(log, newline=""), rules)
        self.causes = causes(self.seen, rules, checked, None)
        self.rules = [cause.finding.rule for cause in self.causes]
        self.lines = [cause.sightings[0].line for cause in self.causes]


@pytest.fixture
def read():
    return Reading

"""The only code that touches the machine."""

from preflight.host.machine import Host, Platform
from preflight.host.process import Output
from preflight.host.questions import probe

__all__ = ["Host", "Output", "Platform", "probe"]

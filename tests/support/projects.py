"""Checks a small project in this process."""

import os

from preflight import pipeline
from preflight.engine import settings
from preflight.engine.policy import Policy
from preflight.host import Host
from preflight.invocation import locate

C_PROJECT = "cmake_minimum_required(VERSION 3.19)\nproject(p C)\n"


def check(folder, command="cmake -S . -B build", select=(), **variables):
    host, words = Host(str(folder), os.environ | variables), command.split()
    invocation = locate(host, None, words)
    host.enter([str(folder), *filter(None, [invocation.folder])], words)
    return pipeline.check(host, invocation, Policy(settings.find(str(folder)), select=select)).report


def found(*arguments, **options):
    return [(each.rule, each.severity) for each in check(*arguments, **options).findings]

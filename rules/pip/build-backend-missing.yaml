summary: Build isolation is off, and the environment lacks the build backend.
each:
  refusal: cmake.refusals("backend-missing")
severity: error
at: refusal
message: build isolation is off, and {refusal.message}
fix: "{quote(refusal.subject)} -m pip install scikit-build-core, with the rest of build-system.requires"
why: Without isolation pip installs nothing that `build-system.requires` lists.
symptoms:
  - pattern:
      - Cannot import 'scikit_build_core
      - No module named 'scikit_build_core'
    fix: python3 -m pip install scikit-build-core, with the rest of build-system.requires
examples:
  fires:
    - {given: {refusal: {subject: /v/bin/python, message: it cannot import scikit_build_core}}, fix: pip install}
  quiet:
    - given: {cmake: {refusals: []}}

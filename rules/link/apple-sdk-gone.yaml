summary: A cached library path is inside an Apple SDK that an update of Xcode removed.
each:
  target: build.targets
  library: target.libraries
when: not library.by_name and library.kind == "missing" and matches(library.text, "\\.sdk/.*\\.tbd$")
severity: error
at: library
message: '{target} links {library.described}, which is in an SDK that is no longer there'
detail: Configuring succeeds, and the build stops when it comes to {target}.
fix: Configure again with --fresh (CMake 3.24 or later), or in a new build folder.
once_per: [dirname(library.text)]
supersedes: [library-file-missing]
remedies:
  - {fresh: true}
why: The cache keeps paths into the SDK of the first configure, and each release of Xcode has its SDK under another name.
symptoms: ['No rule to make target [^\n]*\.sdk/[^\n]*\.tbd', '\.tbd., needed by [^\n]*missing and no known rule']
sources: [https://github.com/gammasoft71/xtd/issues/205]
confirmed: false
examples:
  fires:
    - {given: {library: {by_name: false, kind: missing, text: /SDKs/MacOSX13.1.sdk/usr/lib/libz.tbd}}, severity: error}
  quiet:
    - given: {library: {by_name: false, kind: stub, text: /SDKs/MacOSX14.0.sdk/usr/lib/libz.tbd}}

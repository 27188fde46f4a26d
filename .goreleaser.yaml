# The archives of a release. The same commit and the same Go give the same bytes.
version: 2
project_name: fivefive

before:
  hooks:
    - bash .ci/licences THIRD-PARTY-LICENSES

builds:
  - main: ./cmd/fivefive
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    tags: [urfave_cli_no_docs] # drops urfave/cli's writer of man pages, which is unused and slow to start
    flags: [-trimpath, -buildvcs=false]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides: [{goos: windows, formats: [zip]}]
    builds_info: &stamp {owner: root, group: root, mtime: "{{ .CommitDate }}"}
    files:
      - {src: "*.md", info: *stamp}
      - {src: "*LICENSE*", info: *stamp}
      - {src: "docs/*", info: *stamp}

checksum:
  name_template: SHA256SUMS

changelog:
  disable: true

release:
  disable: true

name: Bench matrix

on:
  workflow_dispatch:
    inputs:
      baseline:
        description: A tool spec, or a path inside the builds artifact
        type: string
        required: true
      candidate:
        description: The build to judge, in the same form
        type: string
        required: true
      command:
        description: check, run or ab
        type: string
        default: check
      corpora:
        description: Registry names, comma-separated, or all
        type: string
        default: rxjs-small,tokio-medium
      threads:
        description: Thread counts, comma-separated
        type: string
        default: "2"
      shards:
        description: The shards to run, as a JSON list from 1 to n
        type: string
        default: "[1, 2]"
      args:
        description: More arguments for bench, one per line
        type: string
        default: ""
  workflow_call:
    inputs:
      baseline:
        description: A tool spec, or a path inside the builds artifact
        type: string
        required: true
      candidate:
        description: The build to judge, in the same form
        type: string
        required: true
      command:
        description: check, run or ab
        type: string
        default: check
      corpora:
        description: Registry names, comma-separated, or all
        type: string
        default: rxjs-small,tokio-medium
      threads:
        description: Thread counts, comma-separated
        type: string
        default: "2"
      shards:
        description: The shards to run, as a JSON list from 1 to n
        type: string
        default: "[1, 2]"
      args:
        description: More arguments for bench, one per line
        type: string
        default: ""
      builds-artifact:
        description: An artifact of this run that holds both builds. Build once, since merge refuses shards of other binaries.
        type: string
        default: ""
      harness-repository:
        description: The repository that Plumbline is in
        type: string
        required: true
      harness-ref:
        description: Its tag or commit
        type: string
        required: true

jobs:
  shard:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        index: ${{ fromJSON(inputs.shards) }}
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ inputs.harness-repository || github.repository }}
          ref: ${{ inputs.harness-ref }}
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # Outside the checkout, which has to stay clean for the result to be publishable.
      - if: inputs.builds-artifact
        uses: actions/download-artifact@v4
        with:
          name: ${{ inputs.builds-artifact }}
          path: ${{ runner.temp }}/builds
      - name: Restore the execute bits that an artifact loses
        run: mkdir -p "$RUNNER_TEMP/builds" && chmod -R u+x "$RUNNER_TEMP/builds"
      # Without its compiler a changed graph cannot be judged. The runner has Go, a JDK and .NET already.
      - if: inputs.command == 'check'
        run: rustup component add rust-analyzer rust-src
      - uses: ./
        with:
          command: ${{ inputs.command }}
          baseline: ${{ inputs.baseline }}
          candidate: ${{ inputs.candidate }}
          corpora: ${{ inputs.corpora }}
          threads: ${{ inputs.threads }}
          shard: ${{ matrix.index }}/${{ strategy.job-total }}
          args: ${{ inputs.args }}
          gate: "false"
          working-directory: ${{ runner.temp }}/builds
          artifact-name: bench

  # Also runs after a failed shard: a skipped job would count as a pass for a required check.
  # It has the permissions that the caller gives, and comments if they include "pull-requests: write".
  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          repository: ${{ inputs.harness-repository || github.repository }}
          ref: ${{ inputs.harness-ref }}
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          pattern: bench-shard-*
          path: ${{ runner.temp }}/shards
      - uses: ./
        with:
          command: merge
          shards-dir: ${{ runner.temp }}/shards
          args: ${{ contains(inputs.args, '--strict') && '--strict' || '' }}
          artifact-name: bench-result

name: Plumbline bench
description: Check a build of a code-graph tool against its baseline, and report in the job summary and on the pull request.
branding:
  icon: activity
  color: gray-dark

inputs:
  command:
    description: check (every gate), run (timing only), ab (a cold index only) or merge (join shards)
    default: check
  baseline:
    description: A tool spec such as codegraph@1.6.0, or the path of a binary
  candidate:
    description: The build to judge, in the same form
  corpora:
    description: Names of pinned corpora, comma-separated, or all. They are fetched first.
  dir:
    description: Any source folder, in place of corpora
  gates:
    description: For check, some of time, graph, answers, controls and drift, comma-separated
  accept:
    description: For check, a file of known losses
  registry:
    description: Your own registry file
  corpora-root:
    description: The folder of corpus checkouts
  threads:
    description: Thread counts, comma-separated
  runs:
    description: Runs per arm and cell, the warm-up included
  shard:
    description: i/n, to run one part of the work
  shards-dir:
    description: For merge, a folder with each shard's result.json somewhere under it
  gate:
    description: Fail the step when the verdict is against the candidate (true or false)
    default: "true"
  args:
    description: More arguments for bench, one per line. No shell reads them.
  working-directory:
    description: The folder that relative paths start from
    default: "."
  comment:
    description: Keep one comment on the pull request up to date (true or false). It needs pull-requests write permission.
    default: "true"
  github-token:
    description: The token that posts the comment
    default: ${{ github.token }}
  artifact-name:
    description: The name of the uploaded reports, to which a shard adds its number. Two uses in one run need two names. Empty uploads nothing.
    default: plumbline

outputs:
  verdict:
    description: For check, pass, fail or unjudged. For run and ab, within, over, inconclusive, unmeasured, fail (the graph changed) or unjudged.
    value: ${{ steps.bench.outputs.verdict }}
  out-dir:
    description: The folder with result.json, report.md, report.html, benchmark.json and, for check, comment.md and losses.txt, which has the lines to accept
    value: ${{ steps.bench.outputs.out-dir }}

runs:
  using: composite
  steps:
    # hashFiles sees only the workspace, and the action is outside it.
    - name: Name the cache and the artifact
      id: names
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        BENCH_NAME: ${{ inputs.artifact-name }}
        BENCH_SHARD: ${{ inputs.shard }}
      run: |
        {
          echo "root=$(pwd -P)"
          echo "key=plumbline-$RUNNER_OS-$RUNNER_ARCH-$(node --version)-$(git hash-object pnpm-lock.yaml)"
          echo "artifact=$BENCH_NAME${BENCH_SHARD:+-shard-${BENCH_SHARD%%/*}}"
        } >> "$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.names.outputs.key }}
        path: |
          ${{ steps.names.outputs.root }}/node_modules
          ${{ steps.names.outputs.root }}/packages/*/node_modules
          ${{ steps.names.outputs.root }}/apps/*/node_modules
          ~/.cache/plumbline
    - name: Set up Plumbline
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm run setup
    # Saved here, so that it is kept when the check fails, and holds nothing that a candidate wrote.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.names.outputs.key }}
        path: |
          ${{ steps.names.outputs.root }}/node_modules
          ${{ steps.names.outputs.root }}/packages/*/node_modules
          ${{ steps.names.outputs.root }}/apps/*/node_modules
          ~/.cache/plumbline
    # Inputs travel as variables: pasted into a script, one could run as code.
    - name: Measure
      id: bench
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BENCH_COMMAND: ${{ inputs.command }}
        BENCH_BASELINE: ${{ inputs.baseline }}
        BENCH_CANDIDATE: ${{ inputs.candidate }}
        BENCH_CORPORA: ${{ inputs.corpora }}
        BENCH_DIR: ${{ inputs.dir }}
        BENCH_GATES: ${{ inputs.gates }}
        BENCH_ACCEPT: ${{ inputs.accept }}
        BENCH_REGISTRY: ${{ inputs.registry }}
        BENCH_CORPORA_ROOT: ${{ inputs.corpora-root }}
        BENCH_THREADS: ${{ inputs.threads }}
        BENCH_RUNS: ${{ inputs.runs }}
        BENCH_SHARD: ${{ inputs.shard }}
        BENCH_SHARDS_DIR: ${{ inputs.shards-dir }}
        BENCH_GATE: ${{ inputs.gate }}
        BENCH_ARGS: ${{ inputs.args }}
      run: node "$GITHUB_ACTION_PATH/.github/bench-action.mjs"
    - name: Upload the reports
      if: ${{ !cancelled() && inputs.artifact-name && steps.bench.outputs.out-dir }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.names.outputs.artifact }}
        path: ${{ steps.bench.outputs.out-dir }}
        if-no-files-found: ignore
        overwrite: true
    # Only this step is given the token.
    - name: Comment
      if: ${{ !cancelled() && inputs.comment == 'true' && !inputs.shard && steps.bench.outputs.comment-file }}
      shell: bash
      env:
        BENCH_TOKEN: ${{ inputs.github-token }}
        BENCH_COMMENT_FILE: ${{ steps.bench.outputs.comment-file }}
        BENCH_NAME: ${{ inputs.artifact-name }}
      run: node "$GITHUB_ACTION_PATH/.github/bench-comment.mjs"

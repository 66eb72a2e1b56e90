name: Fighter

# No secrets, and no code from the pull request: its files are read by the base branch's commands.
on:
  pull_request:
    paths: ['fighters/**', 'ladder/**']

permissions:
  contents: read

concurrency:
  group: fighter-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    name: Check the fighter
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.base_ref }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      # The pull request as it would be merged. Its first parent is the base.
      - uses: actions/checkout@v5
        with:
          path: proposed
          fetch-depth: 2
          persist-credentials: false
      - name: It touches only its author's own fighter
        if: ${{ !contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.pull_request.author_association) }}
        working-directory: proposed
        env:
          AUTHOR: ${{ github.event.pull_request.user.login }}
        run: node ../bin/jev-arena.js check-pr --author "$AUTHOR" --base HEAD^1
      - name: Validate
        if: ${{ !cancelled() }}
        working-directory: proposed
        run: node ../bin/jev-arena.js validate fighters
      - name: Fight the field
        working-directory: proposed
        run: >-
          git diff -z --name-only --diff-filter=d HEAD^1 HEAD -- 'fighters/*.yaml' 'fighters/*.yml' |
          xargs -0 -r node ../bin/jev-arena.js smoke --markdown >> "$GITHUB_STEP_SUMMARY"

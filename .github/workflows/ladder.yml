name: Ladder

# Only `play` has the key, and it cannot write. See docs/ladder.md.
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      force:
        description: Replace a real model's table (with mock, a new model version or new rules)
        type: boolean
        default: false
      since:
        description: Leave empty. The workflow sets it when it goes on to the next round of Swiss.
        type: string
        default: ''

permissions: {}

# A second merge waits, and then starts from what this run has committed.
concurrency:
  group: ladder
  cancel-in-progress: false

defaults:
  run:
    shell: bash

env:
  FORCE: ${{ inputs.force && '--force' || '' }}

jobs:
  plan:
    name: Plan
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: ladder
    permissions:
      contents: read
    outputs:
      commit: ${{ steps.plan.outputs.commit }}
      brain: ${{ steps.plan.outputs.brain }}
      budget: ${{ steps.plan.outputs.budget }}
      shards: ${{ steps.plan.outputs.shards }}
      count: ${{ steps.plan.outputs.count }}
      since: ${{ steps.plan.outputs.since }}
      again: ${{ steps.plan.outputs.again }}
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: plan
        env:
          HAS_KEY: ${{ secrets.TYPESAFE_API_KEY != '' }}
          SINCE: ${{ inputs.since }}
        run: |
          echo "commit=$(git rev-parse HEAD)" >> "$GITHUB_OUTPUT"
          node bin/jev-arena.js ladder plan --trust --has-key "$HAS_KEY" ${SINCE:+--since "$SINCE"} ${FORCE:+--force} >> "$GITHUB_OUTPUT"

  play:
    name: Play shard ${{ matrix.shard }}
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    runs-on: ubuntu-latest
    timeout-minutes: 350
    environment: ladder
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ needs.plan.outputs.commit }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Play
        # Sooner than the job's limit, so that there is time to upload.
        timeout-minutes: 330
        env:
          TYPESAFE_API_KEY: ${{ secrets.TYPESAFE_API_KEY }}
          JEV_MODEL: ${{ vars.JEV_MODEL }}
          BRAIN: ${{ needs.plan.outputs.brain }}
          BUDGET: ${{ needs.plan.outputs.budget }}
          SHARD: ${{ matrix.shard }}/${{ needs.plan.outputs.count }}
          SALT: ${{ needs.plan.outputs.commit }}
        run: node bin/jev-arena.js ladder --brain "$BRAIN" --budget "$BUDGET" --shard "$SHARD" --salt "$SALT" ${FORCE:+--force}
      - name: Keep what was played, even after a failure
        if: ${{ always() }}
        env:
          NAME: ${{ matrix.shard }}-${{ github.run_attempt }}
        run: rm -rf ladder/seasons && mkdir "$RUNNER_TEMP/shards" && mv ladder "$RUNNER_TEMP/shards/$NAME"
      - if: ${{ always() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/shards
          include-hidden-files: true
          retention-days: 30

  commit:
    name: Merge, verify and commit
    needs: [plan, play]
    if: ${{ always() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to push the results
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: ${{ runner.temp }}/shards
      - name: Merge and verify
        run: |
          node bin/jev-arena.js ladder merge "$RUNNER_TEMP"/shards/* --keep-settings ${FORCE:+--force}
          node bin/jev-arena.js verify ladder
          cat ladder/LEADERBOARD.md >> "$GITHUB_STEP_SUMMARY"
      - name: Commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          git config credential.helper '!gh auth git-credential'
          git add ladder
          git diff --cached --quiet && exit 0
          git commit --quiet --message 'Play the ladder'
          for _ in 1 2 3 4 5; do git pull --quiet --rebase && git push --quiet && exit 0; done
          exit 1

  next-round:
    name: Start the next round of Swiss
    needs: [plan, play, commit]
    if: ${{ needs.plan.outputs.again == 'true' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      actions: write # to run this workflow again
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
          SINCE: ${{ needs.plan.outputs.since }}
        run: gh workflow run ladder.yml --repo "$GITHUB_REPOSITORY" --ref "$GITHUB_REF_NAME" --field "since=$SINCE"

  site:
    name: Build the site
    needs: commit
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: node bin/jev-arena.js build-site --out site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    name: Publish
    needs: site
    if: ${{ !cancelled() && needs.site.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write # to deploy
      id-token: write # to prove where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

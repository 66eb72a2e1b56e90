name: Set up
description: Installs Node and the dependencies, and builds Jev Arena
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 26
    # No dependency runs code of its own at install time.
    - run: npm ci --ignore-scripts && npm run build
      shell: bash

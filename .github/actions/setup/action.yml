name: Set up
description: Installs Node and the dependencies, and builds Jev Arena
inputs:
  node:
    description: The version of Node
    default: '24'
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: ${{ inputs.node }}
    # No dependency runs code of its own at install time.
    - run: npm ci --ignore-scripts && npm run build
      shell: bash

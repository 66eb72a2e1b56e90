rules:
  unpinned-uses:
    config:
      policies:
        # GitHub's own actions go by version tag, and Dependabot keeps them current.
        actions/*: ref-pin

name: Set up
description: Installs Rust and Node, with their caches. Each npm task installs the rest itself.
inputs:
  cache-key:
    description: Tells apart jobs of one matrix that build different things on the same system.
    default: ''
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    # A fixed version, so that a new lint cannot fail a commit that did not change.
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: 1.95.0
        components: clippy, rustfmt
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache-key }}

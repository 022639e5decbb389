name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # .ci/run is written for Debian.
    container:
      image: rust:1.95-bookworm
      # The fault tests mount a small disk of their own, which a container may not do by default.
      options: --init --shm-size 1g --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    env:
      # The published contracts are not in this repository, so the comparison with them is left out here.
      PUBLISHED_CONTRACTS: none
    steps:
      - uses: actions/checkout@v5
        with:
          # The install check has cargo fetch from this clone, which therefore cannot be shallow.
          fetch-depth: 0
          persist-credentials: false
      - name: Make the checkout the container's own, so that git trusts it
        run: chown -R "$(id -u):$(id -g)" .
      - run: rustup component add clippy rustfmt
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - run: .ci/install-check --debug

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: hadolint/hadolint-action@v3.1.0
      - run: docker build --tag relayard .
      - name: Send a message through the container
        run: |
          docker run --detach --name relayard --read-only --tmpfs /tmp --cap-drop ALL --publish 127.0.0.1:7700:7700 \
            --env RELAYARD_ALLOW_PLAIN_HTTP=true relayard serve --url http://127.0.0.1:7700 --network open
          curl --fail --silent --show-error --retry 30 --retry-delay 1 --retry-all-errors http://127.0.0.1:7700/mrp/v1/health/ready
          agent() { docker exec relayard relayard agent --identity /tmp/agent.json "$@"; }
          agent send -- "$(agent init --json | jq --raw-output .public_key)" "Hello, container"
          agent inbox | grep "Hello, container"
      - if: failure()
        run: docker logs relayard

name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  app:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x64, runner: ubuntu-24.04 }
          - { name: windows-x64, runner: windows-latest, certificate: WINDOWS_CERTIFICATE }
          - { name: macos-arm64, runner: macos-latest, certificate: MACOS_CERTIFICATE }
          - { name: macos-x64, runner: macos-15-intel, certificate: MACOS_CERTIFICATE }
    env:
      HANOUT_REQUIRE_DESKTOP: '1'
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"

      - name: Provide a display and a keyring
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb dbus-x11 gnome-keyring libsecret-1-dev fonts-noto-core strace
          # Ubuntu withholds the namespaces that Chromium's sandbox needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          Xvfb :99 -screen 0 1600x1000x24 >/dev/null 2>&1 &
          bus=$(dbus-daemon --session --fork --print-address)
          printf test | DBUS_SESSION_BUS_ADDRESS=$bus gnome-keyring-daemon --unlock --components=secrets
          printf '%s\n' DISPLAY=:99 XDG_CURRENT_DESKTOP=GNOME "DBUS_SESSION_BUS_ADDRESS=$bus" >>"$GITHUB_ENV"

      - run: npm ci
      - run: npm run format:check && npm run lint && npm run typecheck
        if: runner.os == 'Linux'
      - run: npm test
      - run: npm run test:axe
      - run: npm run test:install
      - run: npm run test:kills
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ matrix.name }}
          path: test-results

      - name: Package
        env:
          HANOUT_UPDATE_URL: ${{ vars.HANOUT_UPDATE_URL }}
          CSC_LINK: ${{ github.ref_type == 'tag' && matrix.certificate && secrets[matrix.certificate] || '' }}
          CSC_KEY_PASSWORD: ${{ secrets[format('{0}_PASSWORD', matrix.certificate)] }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # electron-builder takes an empty certificate for a path, and only a signed app can be notarised.
          [ -n "$CSC_LINK" ] || unset CSC_LINK APPLE_ID APPLE_APP_SPECIFIC_PASSWORD
          npm run package
      - name: Pack the server
        if: runner.os == 'Linux'
        run: npm pack --pack-destination release
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          if-no-files-found: error
          path: |
            release/Hanout-*
            release/hanout-*.tgz
            release/latest-*.yml

  docker:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build --tag hanout .
      - run: docker run --rm --volume shop:/data hanout demo
      - run: docker run --detach --volume shop:/data --publish 127.0.0.1:8000:8000 hanout
      - run: curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8000/api/v1/products

  release:
    if: github.ref_type == 'tag'
    needs: [app, docker]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

# Runs examples/settings on real Android. The tests need no APK and no key.
name: Emulator

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  settings:
    name: Settings on API ${{ matrix.api-level }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        api-level: [30, 35]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Let the emulator use hardware acceleration
        run: sudo chmod 666 /dev/kvm
      - name: Run the tests on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api-level }}
          target: google_apis
          arch: x86_64
          profile: pixel_6
          # Users' phones animate.
          disable-animations: false
          script: npm run emulator
      - name: Build the report
        if: ${{ !cancelled() && hashFiles('examples/settings/allure-results/**') != '' }}
        run: node dist/src/cli/bin.js report examples/settings/allure-results --no-open
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report-api-${{ matrix.api-level }}
          path: allure-report

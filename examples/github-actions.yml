# Copy to .github/workflows/android.yml, and change the Gradle task to the one that builds your APK.
name: Android tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: gradle
      - run: ./gradlew assembleDebug
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: app/build/outputs/apk/debug/app-debug.apk
          if-no-files-found: error

  test:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      # One red shard must not cost the others their results.
      fail-fast: false
      matrix:
        # Vitest shards by file, so list no more shards than there are spec files.
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          name: apk
          # The folder of `app.apk` in vitest.config.ts.
          path: app/build/outputs/apk/debug
      - name: Let the emulator use hardware acceleration
        run: sudo chmod 666 /dev/kvm
      - name: Run this shard on an emulator
        uses: reactivecircus/android-emulator-runner@v2
        env:
          # Recorded steps need no key. Set one only for the checks that the closing summary lists as needing a model.
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        with:
          api-level: 34
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: npx vitest run --shard=${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: allure-results-${{ matrix.shard }}
          path: allure-results

  report:
    needs: test
    if: ${{ !cancelled() && needs.test.result != 'skipped' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          pattern: allure-results-*
          path: allure-results
      - run: npx vitest-android report --no-open
      - uses: actions/upload-artifact@v4
        with:
          name: allure-report
          path: allure-report

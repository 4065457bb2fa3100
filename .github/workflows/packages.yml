# Builds each package, and uses it and the checkout's launcher on the system that it is for.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: zulu, java-version: 25, cache: maven}
      - run: sudo apt-get update && sudo apt-get install -y xvfb libgtk-3-0 fonts-wqy-microhei fakeroot
      - run: sudo env "JAVA_HOME=$JAVA_HOME" "PATH=$PATH" packaging/check deb
      - uses: actions/upload-artifact@v4
        with: {name: linux, path: target/package/*.deb}

  macos:
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: zulu, java-version: 25, cache: maven}
      - run: packaging/build dmg
      - name: Use the package
        run: |
          hdiutil attach target/package/*.dmg -mountpoint "$RUNNER_TEMP/disk"
          cp -Rp "$RUNNER_TEMP/disk/Ripplescope.app" /Applications
          mkdir "$RUNNER_TEMP/研究 1" && cd "$_"
          "$GITHUB_WORKSPACE/packaging/try" /Applications/Ripplescope.app/Contents/MacOS/Ripplescope
      - name: Use the checkout
        run: |
          mkdir "$RUNNER_TEMP/研究 2" && cd "$_"
          "$GITHUB_WORKSPACE/packaging/try" "$GITHUB_WORKSPACE/ripplescope"
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: target/package/*.dmg}

  windows-checkout:
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: zulu, java-version: 25, cache: maven}
      # The packages are built on Linux, from this JDK's modules.
      - uses: actions/upload-artifact@v4
        with:
          name: windows-jdk
          retention-days: 1
          path: |
            ${{ env.JAVA_HOME }}/release
            ${{ env.JAVA_HOME }}/jmods
      - name: Use the checkout
        run: |
          mkdir "$RUNNER_TEMP/研究 1" && cd "$_"
          "$GITHUB_WORKSPACE/packaging/try" cmd //c call "$GITHUB_WORKSPACE\\ripplescope.cmd"
      - run: mvn -B test -Dtest='SharedFilesTest,ProjectTest,KillTest'

  windows-build:
    needs: windows-checkout
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: zulu, java-version: 25, cache: maven}
      - uses: actions/download-artifact@v5
        with: {name: windows-jdk, path: target/windows-jdk}
      - run: sudo apt-get update && sudo apt-get install -y nsis zip gcc-mingw-w64-x86-64-win32
      - run: packaging/build windows target/windows-jdk
      - uses: actions/upload-artifact@v4
        with: {name: windows, path: target/package/Ripplescope-*}

  windows:
    needs: windows-build
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with: {name: windows, path: packages}
      - name: Install, and upgrade in place
        shell: pwsh
        run: |
          foreach ($time in 1, 2) {
            $setup = Start-Process (Get-Item packages\*-setup.exe).FullName /S -Wait -PassThru
            if ($setup.ExitCode) { throw "The installer failed." }
          }
          if (-not (Test-Path "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Ripplescope.lnk")) { throw "No Start menu entry." }
          Expand-Archive (Get-Item packages\*.zip).FullName "$env:RUNNER_TEMP\便携 版"
      - name: Use both packages
        run: |
          installed=$LOCALAPPDATA/Programs/Ripplescope/ripplescope.com
          RIPPLESCOPE_OPTS=-Xshare:on "$installed" --version
          mkdir "$RUNNER_TEMP/研究 1" && cd "$_"
          "$GITHUB_WORKSPACE/packaging/try" "$installed"
          mkdir "$RUNNER_TEMP/研究 2" && cd "$_"
          "$GITHUB_WORKSPACE/packaging/try" "$RUNNER_TEMP/便携 版/Ripplescope/ripplescope.com"
      - name: Remove it
        shell: pwsh
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Ripplescope"
          Start-Process "$program\Uninstall Ripplescope.exe" /S -Wait
          if (Test-Path $program) { throw "Removal left files." }
          if (-not (Test-Path "$env:USERPROFILE\Ripplescope\Samples")) { throw "Removal took projects." }

# A tag builds every installer and drafts a release. docs/release.md lists the secrets that sign.
name: Release

on:
  push:
    tags: ['v*']
  # A rehearsal, which builds everything and drafts nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    # Debian 12, because packages built on the runner itself would need its newer C library.
    container:
      image: buildpack-deps:bookworm
      options: --init
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - name: Install what the AppImage carries, and the tools that pack it
        run: |
          apt-get update
          apt-get install -y --no-install-recommends gstreamer1.0-plugins-good patchelf xdg-utils
      - run: npm run test:installed
      - run: npm run bundle -- deb rpm appimage
      - uses: actions/upload-artifact@v7
        with:
          name: release-linux
          path: target/installers/*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    env:
      SIGNED: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - name: Import the signing certificate
        if: env.SIGNED == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          $signer = $imported | Where-Object HasPrivateKey | Select-Object -First 1
          "WINDOWS_CERTIFICATE_THUMBPRINT=$($signer.Thumbprint)" >> $env:GITHUB_ENV
      - run: npm run bundle
      - run: npm run self-test
      - uses: actions/upload-artifact@v7
        with:
          name: release-windows
          path: target/installers/*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - run: npm run bundle
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          # Only an app signed with a certificate can be notarised.
          APPLE_ID: ${{ secrets.APPLE_CERTIFICATE && secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      # Signing hardens the app, so this is not the one that the tests ran.
      - run: npm run self-test
      - uses: actions/upload-artifact@v7
        with:
          name: release-macos
          path: target/installers/*
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    env:
      SIGNED: ${{ secrets.IOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - name: Build for the App Store
        if: env.SIGNED == 'true'
        run: npm run ios -- --export-method app-store-connect
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_TEAM_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - name: Build for the simulator
        if: env.SIGNED != 'true'
        run: npm run ios
      - uses: actions/upload-artifact@v7
        with:
          name: release-ios
          path: target/installers/*
          if-no-files-found: error

  print:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm run print
      - uses: actions/upload-artifact@v7
        with:
          name: release-print
          path: print/out/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [test, linux, windows, macos, ios, print]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag names the version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          path: release
          merge-multiple: true
      - name: Draft the release
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Sower ${GITHUB_REF_NAME#v}" ./*

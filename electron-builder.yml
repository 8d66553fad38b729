# `npm run package` builds from this, and adds what depends on the machine: see scripts/package.ts.
appId: app.playpen.desktop
productName: Playpen
copyright: Copyright © 2026 The Playpen authors
artifactName: playpen-${version}-${os}-${arch}${env.PLAYPEN_NAME_SUFFIX}.${ext}
publish: null

directories:
  output: release
  buildResources: resources/icons

# Both native modules come prebuilt. Only what loads them, and this target's binaries, are packed.
npmRebuild: false
files:
  - dist/**
  - "!dist/launcher*.cjs"
  - "!node_modules/koffi/{doc,lib,vendor,src/koffi/src}/**"
  - node_modules/koffi/src/koffi/src/*.cjs
  - "!node_modules/koffi/{cnoke.cjs,src/koffi/CMakeLists.txt}"
  - "!node_modules/@koromix/!(koffi-${platform}-${arch})/**"
  - "!node_modules/@koromix/*/musl_*/**"
  - "!node_modules/uiohook-napi/{build,libuiohook,src}/**"
  - "!node_modules/uiohook-napi/prebuilds/!(${platform}-${arch})/**"
  - "!**/*.{map,md,gyp,lib,exp}"
asarUnpack:
  - "**/*.node"
  # Under the LGPL, so it must be replaceable.
  - dist/page/libheif.js
extraResources:
  - from: dist/licences.txt
    to: licences.txt
# On Windows and Linux the dialogs are the system's own, and Playpen shows no text of Chromium's.
electronLanguages: [en-US]
afterPack: scripts/packaging/after-pack.cjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing a fuse breaks the signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

win:
  executableName: playpen
  icon: icon.ico
  signExts: [.node]
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  oneClick: true
  include: resources/installer.nsh
  perMachine: false
  differentialPackage: false
  artifactName: playpen-${version}-setup.${ext}
portable:
  # Gives each start a folder of its own. By default they share one, which a second start deletes.
  unpackDirName: true
  artifactName: playpen-${version}-portable.${ext}

mac:
  icon: icon.icns
  minimumSystemVersion: "13.0"
  # macOS shows an app's dialogs only in a language that its bundle has.
  electronLanguages: [en, ru, de, es, fr, pt, uk, el, he, ar]
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist
  extendInfo:
    # Keeps the top of the window, with the reminder and the warning, out from behind the notch.
    NSPrefersDisplaySafeAreaCompatibilityMode: true
    NSMicrophoneUsageDescription: Playpen uses the microphone only when you record a sound for a key. The recording stays on this Mac.
  category: public.app-category.kids-games
  target:
    - { target: dmg, arch: [arm64, x64] }
dmg:
  writeUpdateInfo: false

linux:
  executableName: playpen
  icon: linux
  category: Game;KidsGame
  synopsis: Keyboard-locking toy for small children
  maintainer: The Playpen authors
  syncDesktopName: true
  # The archive and the AppImage are made afterwards, with a start script added.
  target: [deb]
  desktop:
    entry:
      Comment[ru]: Игрушка, которая блокирует клавиатуру от малыша
appImage:
  # The default is --no-sandbox.
  executableArgs: []
deb:
  packageCategory: games
  fpm: [resources/playpen-lock-only.desktop=/usr/share/applications/playpen-lock-only.desktop]
  depends: [libgtk-3-0, libnss3, libasound2t64 | libasound2, libgbm1, libxt6, libxtst6]
  recommends: [espeak-ng]

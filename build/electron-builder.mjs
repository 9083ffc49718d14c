// electron-builder's settings. docs/development.md says which of these targets have been run.
import { join } from 'node:path';
import { root } from './paths.mjs';

export const ICON_FILE = join(root, '.cache', 'icon.png');

const AUTHORS = 'The Seriphin authors';
const CAMPAIGNS = {
  ext: 'seriphin',
  name: 'Seriphin campaign',
  description: 'Seriphin campaign',
  mimeType: 'application/x-seriphin',
};

// Each system packs its own app: npm installs the image libraries only for the one that it runs on.
const SYSTEM = `${process.platform}-${process.arch}`;

export const settings = {
  appId: 'app.seriphin.Seriphin',
  copyright: `Copyright © ${AUTHORS}`,
  artifactName: `Seriphin-\${version}-\${os}-\${arch}.\${ext}`,
  directories: { output: 'release' },
  icon: ICON_FILE,
  publish: null,
  npmRebuild: false,
  electronLanguages: ['en-US'],
  files: [
    'LICENSE',
    'dist/{main,preload,renderer}/**',
    '!dist/*/.*',
    '!dist/main/cli.js',
    // Every browser that can run the page takes the WOFF2 beside each of these.
    '!dist/renderer/assets/*.woff',
    '!node_modules/better-sqlite3/{deps,src}/**',
    `!node_modules/better-sqlite3/prebuilds/!(${SYSTEM}).node`,
    '!node_modules/{node-addon-api,**/*-musl,**/*-wasm32-wasi}/**',
  ],
  // Only the libraries themselves: the system cannot load one from inside an archive.
  asar: { smartUnpack: false },
  // The photo readers lie outside too: some of their parts are under the LGPL, so a user must be able to replace them.
  asarUnpack: ['**/*.node', '**/*.wasm'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Seriphin sets no cookies, and this would ask for the user's keychain.
    enableCookieEncryption: false,
    // Apple silicon refuses a program whose signature the fuses have broken.
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: [CAMPAIGNS],
  linux: { target: ['AppImage', 'deb'], category: 'Game', executableName: 'seriphin', maintainer: AUTHORS },
  // By default its menu entry says --no-sandbox.
  appImage: { executableArgs: [] },
  win: { target: 'nsis' },
  // electron-builder registers a file type only for an installer that serves every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  // Signed ad hoc, as there is no certificate. The hardened runtime would then refuse Electron's own frameworks.
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games', identity: '-', hardenedRuntime: false },
};

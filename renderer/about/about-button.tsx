import { type ReactElement, useState } from 'react';
import { license, version } from '../../package.json';
import { GAME_ICONS_CREDIT } from '../../shared/share/credit.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

const CREDITS = {
  'The game':
    'Chronicles of Skin is by Sebastian Hickey. Seriphin is an unofficial companion, and teaches the game in its own words.',
  Stamps: `${GAME_ICONS_CREDIT} This credit goes with every image and post that uses them.`,
  Type: 'Cinzel by Natanael Gama, and Alegreya and Alegreya Sans by Juan Pablo del Peral, under the SIL Open Font License 1.1.',
  'Interface icons': 'Lucide, under the ISC licence; those that come from Feather are under the MIT licence.',
};

/** What the app runs on or bundles, by licence. */
const LIBRARIES = {
  MIT: 'Electron, React, Konva, react-konva, Radix UI, Floating UI, better-sqlite3, @napi-rs/image, dequal, fontkit, image-dimensions, Immer, RBush, react-colorful, svgpath, uqr, ws, Zod and Zustand',
  'Apache-2.0': 'crc-32 and idb-keyval',
  'MPL-2.0':
    'Mediabunny and resvg-js, unchanged. Their source is at github.com/Vanilagy/mediabunny and github.com/yisibl/resvg-js',
  'BSL-1.0': 'clipper2-ts',
  ISC: 'quickselect',
  '0BSD': 'tslib',
};

export function AboutButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        About
      </Button>
      <Dialog title="About Seriphin" open={open} onOpenChange={setOpen}>
        <p>
          A table for playing and drawing story games. Version {version}, under the {license} licence. What you draw and
          write stays on this computer until you share it.
        </p>
        {Object.entries(CREDITS).map(([heading, text]) => (
          <section key={heading}>
            <h3 className="eyebrow">{heading}</h3>
            <p>{text}</p>
          </section>
        ))}
        <details className="fold">
          <summary>Libraries and their licences</summary>
          {Object.entries(LIBRARIES).map(([licence, names]) => (
            <p key={licence}>
              <b>{licence}:</b> {names}.
            </p>
          ))}
          <p className="muted">
            Their own helper packages are under the MIT licence. Electron and the native modules hold further work under
            licences of its own, such as Chromium, Node.js and SQLite.
          </p>
        </details>
      </Dialog>
    </>
  );
}

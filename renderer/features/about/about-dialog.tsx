import { type ReactElement, useState } from 'react';
import { license, version } from '../../../package.json';
import { GAME_INFOS } from '../../../shared/games/registry.ts';
import { GAME_ICONS_CREDIT } from '../../../shared/mural/credit.ts';
import { Dialog } from '../../ui/dialog.tsx';
import icon from '../../ui/icon.svg';
import { Licences } from './licences.tsx';
import './about.css';

const AUTHORS = GAME_INFOS.map(({ name, author }) => `${name} is by ${author}`).join(', and ');
const CREDITS = {
  'The games': `${AUTHORS}. They belong to their authors. Seriphin is an unofficial companion, and teaches in its own words.`,
  Stamps: `${GAME_ICONS_CREDIT} This credit goes with every image and post that uses them.`,
  Photos:
    'ImageMagick and PDFium read scans and phones’ photos. ImageMagick includes libheif, libde265 and other libraries under the GNU LGPL.',
  Type: 'Cinzel by Natanael Gama, and Alegreya and Alegreya Sans by Juan Pablo del Peral, under the SIL Open Font License 1.1.',
};

export function AboutDialog({ onClose }: { onClose(): void }): ReactElement {
  const [showsLicences, setShowsLicences] = useState(false);
  return (
    <Dialog title="About Seriphin" open onOpenChange={onClose}>
      <div className="about-head">
        <img src={icon} alt="" width={88} height={88} />
        <p>
          A table for playing and drawing story games. Version {version}, under the {license} licence. What you draw and
          write stays on this computer until you share it.
        </p>
      </div>
      {Object.entries(CREDITS).map(([heading, text]) => (
        <section key={heading}>
          <h3 className="eyebrow">{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
      <details className="fold" onToggle={({ currentTarget }) => setShowsLicences(currentTarget.open)}>
        <summary>Libraries and their licences</summary>
        {showsLicences && <Licences />}
      </details>
    </Dialog>
  );
}

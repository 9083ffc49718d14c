import type { ReactElement } from 'react';
import type { Mark } from '../../../shared/mural/marks.ts';
import { type Site, sitesLeftToRight } from '../../../shared/mural/mural.ts';
import type { SiteFacts, Tally } from '../../../shared/mural/scenery.ts';
import { areaOfSite, countDrawn, nearestSite } from '../../../shared/mural/sites.ts';
import { SymbolIcon } from '../../library/symbol-icon.tsx';
import { flyTo, framing } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';

function Count({
  tally: { label, symbol, color, count },
  drawn,
}: {
  tally: Tally;
  drawn: number;
}): ReactElement | null {
  if (count === 0 && drawn === 0) return null;
  const words = drawn === count ? `${label}: ${count}` : `${label}: ${count} awarded, ${drawn} drawn`;
  return (
    <span role="img" aria-label={words} title={words} style={{ color: `oklch(from ${color} 0.78 0.1 h)` }}>
      <SymbolIcon id={symbol} size={20} />
      {drawn === count ? count : <em>{`${drawn} of ${count} drawn`}</em>}
    </span>
  );
}

function Stop({ site, facts, marks }: { site: Site; facts: SiteFacts; marks: Mark[] }): ReactElement {
  const easel = useEasel();
  const fly = (): void => flyTo(easel, framing(areaOfSite(easel.scene.mural, site), easel.store.getState().size));
  return (
    <li>
      <button type="button" className="stop" onClick={fly}>
        <span className="stop-line">
          <span className="stop-name">{facts.name}</span>
          {facts.glyphs.map(({ symbol, label }) => (
            <span key={symbol} role="img" aria-label={label} title={label}>
              <SymbolIcon id={symbol} size={17} />
            </span>
          ))}
        </span>
        <span className="stop-line">
          <span className="stop-scene">{facts.scene ?? 'No scene yet'}</span>
          {facts.tallies.map((tally) => (
            <Count key={tally.role} tally={tally} drawn={countDrawn(marks, tally)} />
          ))}
        </span>
      </button>
    </li>
  );
}

/** The locations in the order of the war. */
export function Chronology({ facts }: { facts: SiteFacts[] }): ReactElement {
  const { mural } = useEasel().scene;
  // These change whenever a site moves, too.
  const tied = useEaselState((state) => state.tied);
  const stamped = useEaselState((state) => state.stamped);
  const bySite = Map.groupBy([...tied, ...stamped], (mark) => nearestSite(mural, mark));
  return (
    <ol className="chronology" aria-label="The order of the war">
      {sitesLeftToRight(mural).map((site) => {
        const known = facts.find(({ id }) => id === site.id);
        return known && <Stop key={site.id} site={site} facts={known} marks={bySite.get(site.id) ?? []} />;
      })}
    </ol>
  );
}

import { type ReactElement, useEffect } from 'react';
import { shortNames } from '../../../shared/games/common/short-names.ts';
import { groupBy } from '../../../shared/group-by.ts';
import { type Box, heightOf, widthOf } from '../../../shared/mural/geometry.ts';
import { sitesLeftToRight } from '../../../shared/mural/mural.ts';
import type { Plot, SiteFacts, Tally } from '../../../shared/mural/scenery.ts';
import { areaOfSite, countDrawn, nearestSite } from '../../../shared/mural/sites.ts';
import { SymbolIcon } from '../../stamps/symbol-icon.tsx';
import { flyTo, framing } from '../easel/camera.ts';
import { useEasel, useEaselState } from '../easel/easel.ts';

/** How much of a name a plot shows when there are six. */
const SURE_LETTERS = 10;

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
    <span role="img" aria-label={words} title={words} style={{ color: `oklch(from ${color} 0.78 min(c * 2, 0.1) h)` }}>
      <SymbolIcon id={symbol} size={20} />
      {drawn === count ? count : <em>{`${drawn} of ${count} drawn`}</em>}
    </span>
  );
}

interface StopProps {
  facts: SiteFacts | Plot;
  /** Stands for the name where that would be cut short. */
  label?: string | undefined;
  area(): Box;
  drawn(tally: Tally): number;
}

function Stop({ facts, label = facts.name, area, drawn }: StopProps): ReactElement {
  const easel = useEasel();
  const fly = (): void => flyTo(easel, framing(area(), easel.store.getState().size));
  return (
    <li>
      <button type="button" className="stop" title={[facts.name, facts.scene].join('\n').trim()} onClick={fly}>
        <span className="stop-line">
          <span className="stop-name">{label}</span>
          {facts.glyphs.map(({ symbol, label }) => (
            <span key={symbol} role="img" aria-label={label} title={label}>
              <SymbolIcon id={symbol} size={17} />
            </span>
          ))}
        </span>
        <span className="stop-line">
          <span className="stop-scene">{facts.scene ?? 'No scene yet'}</span>
          {facts.tallies.map((tally) => (
            <Count key={tally.role} tally={tally} drawn={drawn(tally)} />
          ))}
        </span>
      </button>
    </li>
  );
}

/** The locations in the order of the war. */
export function Chronology({ facts }: { facts: SiteFacts[] }): ReactElement {
  const { mural } = useEasel().model;
  // These change whenever a site moves, too.
  const tied = useEaselState((state) => state.tied);
  const stamped = useEaselState((state) => state.stamped);
  const bySite = groupBy([...tied, ...stamped], (mark) => nearestSite(mural, mark));
  return (
    <ol className="chronology" aria-label="The order of the war">
      {sitesLeftToRight(mural).map((site) => {
        const known = facts.find(({ id }) => id === site.id);
        const drawn = (tally: Tally): number => countDrawn(bySite.get(site.id) ?? [], tally);
        return (
          known && <Stop key={site.id} facts={known} area={() => areaOfSite(mural, site, known.frame)} drawn={drawn} />
        );
      })}
    </ol>
  );
}

/** Under this zoom the words beneath a plot's pictures cannot be read. */
const LEGIBLE = 0.21;

/** A tall sheet opens at its top and as wide as the window, where the whole of it would be too small to read. */
function useLegibleOpening(): void {
  const { store } = useEasel();
  const isShown = useEaselState(({ size }) => size.width > 1);
  useEffect(() => {
    const { sheet, size, camera, fitted } = store.getState();
    const top = { ...sheet, maxY: sheet.minY + (widthOf(sheet) * size.height) / size.width };
    const isCramped = isShown && fitted && camera.scale < LEGIBLE && heightOf(top) < heightOf(sheet) * 0.85;
    if (isCramped) store.setState({ camera: framing(top, size), fitted: false });
  }, [store, isShown]);
}

export function Plots({ plots }: { plots: Plot[] }): ReactElement {
  useLegibleOpening();
  const names = plots.map(({ name }) => name);
  const beginsAlike = new Set(names.map((name) => name.slice(0, SURE_LETTERS))).size < names.length;
  const labels = beginsAlike ? shortNames(names, SURE_LETTERS) : names;
  return (
    <ul className="chronology" aria-label="Parts of the mural">
      {plots.map((plot, place) => (
        <Stop key={plot.id} facts={plot} label={labels[place]} area={() => plot.area} drawn={({ count }) => count} />
      ))}
    </ul>
  );
}

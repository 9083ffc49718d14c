import type { ReactElement } from 'react';
import { LEADS, type Line, type View } from '../../../shared/games/chronicles/view.ts';
import { ChronicleList } from '../common/chronicle.tsx';
import { Corrections } from './corrections.tsx';
import { PaintingButton } from './painting.tsx';
import { useWar } from './war.ts';
import { placeName } from './whereabouts.ts';

function headingOf(view: View, number: Line['scene']): string {
  if (number === 'prologue') return 'Before the war';
  if (number === 'war') return 'The war scene';
  const scene = view.scenes.find((one) => one.number === number);
  return scene ? `Scene ${number}: ${placeName(view, scene.site)}` : `Scene ${number}`;
}

export function Chronicle(): ReactElement {
  const { view } = useWar();
  const entries = view.chronicle.map((line) => ({
    ...line,
    id: line.kind === 'cards' ? null : line.id,
    lead: LEADS[line.kind] ?? '',
    heading: headingOf(view, line.scene),
  }));
  return (
    <ChronicleList entries={entries} isOver={view.stage === 'over'}>
      <PaintingButton />
      <Corrections />
    </ChronicleList>
  );
}

import { type ReactElement, type ReactNode, useState } from 'react';
import type { Painting } from '../../../shared/games/chronicles/commands.ts';
import { type Terrain, terrainOfName, terrainSchema } from '../../../shared/games/chronicles/terrain.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Hint } from '../common/parts.tsx';
import { useWar } from './war.ts';

const PAINTINGS: Record<Painting, { label: string; hint: string }> = {
  everything: { label: 'Everything', hint: 'It paints the land, the war and its dead round whatever you draw.' },
  ground: { label: 'Ground and border', hint: 'The rest lands as faint guides to draw over, which exports leave out.' },
  nothing: { label: 'Nothing', hint: 'The hide stays bare, with faint guides to draw over, which exports leave out.' },
};

const PAINTING_OPTIONS = Object.entries(PAINTINGS).map(([value, { label }]) => ({ value: value as Painting, label }));
const TERRAIN_OPTIONS = terrainSchema.options.map((value) => ({
  value,
  label: value.replace(/^./, (first) => first.toUpperCase()),
}));

export function PaintingChoice({
  value,
  onChange,
}: {
  value: Painting;
  onChange(value: Painting): void;
}): ReactElement {
  return (
    <>
      <Choice label="What the app paints" options={PAINTING_OPTIONS} value={value} onChange={onChange} />
      <Hint>{PAINTINGS[value].hint}</Hint>
    </>
  );
}

interface TerrainChoiceProps {
  label: string;
  /** The location's, which suggests a terrain until one is chosen. */
  name: string;
  value: Terrain | undefined;
  onChange(value: Terrain): void;
}

export function TerrainChoice({ label, name, value, onChange }: TerrainChoiceProps): ReactElement {
  return (
    <div className="terrains">
      <Choice<Terrain | ''>
        label={label}
        options={TERRAIN_OPTIONS}
        value={value ?? terrainOfName(name) ?? ''}
        onChange={(terrain) => terrain && onChange(terrain)}
      />
    </div>
  );
}

export function PaintingButton(): ReactNode {
  const { view, play } = useWar();
  const [open, setOpen] = useState(false);
  if (!view.may['set-painting']) return null;
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Frieze…
      </Button>
      <Dialog title="The Frieze" open={open} onOpenChange={setOpen}>
        <PaintingChoice value={view.painting} onChange={(painting) => play(null, { type: 'set-painting', painting })} />
        {view.painting !== 'nothing' &&
          view.locations.map(({ id: site, name, terrain }) => (
            <TerrainChoice
              key={site}
              label={`The land round ${name}`}
              name={name}
              value={terrain}
              onChange={(to) => play(null, { type: 'set-terrain', site, terrain: to })}
            />
          ))}
      </Dialog>
    </>
  );
}

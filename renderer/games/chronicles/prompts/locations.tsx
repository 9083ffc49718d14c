import type { ReactElement } from 'react';
import { z } from 'zod';
import { TEXT_LIMITS } from '../../../../shared/games/chronicles/commands.ts';
import { placePictures } from '../../../../shared/games/chronicles/pictures.ts';
import { terrainSchema } from '../../../../shared/games/chronicles/terrain.ts';
import { idSchema } from '../../../../shared/id.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Choice, TextField } from '../../../ui/fields.tsx';
import { Form, Hint, Title } from '../../common/parts.tsx';
import { TerrainChoice } from '../painting.tsx';
import { PictureChoice } from '../picture-choice.tsx';
import { useWar } from '../war.ts';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

export function LocationPrompt(): ReactElement {
  const { view, actor, act, offer } = useWar();
  const slots = offer('add-location')?.slots ?? [];
  const [name, setName] = useDraft('name');
  const [slot, setSlot] = useDraft(
    'slot',
    slots[0] ?? 0,
    z.int().refine((one) => slots.includes(one)),
  );
  const [stamp, setStamp] = useDraft('stamp', null, idSchema.nullable());
  const [terrain, setTerrain] = useDraft('terrain', null, terrainSchema.nullable());
  const hasLand = view.may['set-painting'] && view.painting !== 'nothing';
  return (
    <>
      <Title>{actor?.name} adds a location</Title>
      <p>Every player adds one place, and each will host a scene. From left to right they are the order of the war.</p>
      <Form
        submit="Add it to the SKIN"
        ready={name.trim() !== ''}
        onSubmit={() => act({ type: 'add-location', name, slot, stamp, ...(terrain && { terrain }) })}
      >
        <TextField label="The location’s name" maxLength={TEXT_LIMITS.name} value={name} onChange={setName} />
        <Choice
          label="Its place, from the left"
          value={slot}
          onChange={setSlot}
          options={slots.map((value) => ({ value, label: ORDINALS[value] }))}
        />
        {hasLand && (
          <TerrainChoice label="The land round it" name={name} value={terrain ?? undefined} onChange={setTerrain} />
        )}
        <PictureChoice group="places" suggested={placePictures(name, terrain)} value={stamp} onChange={setStamp} />
      </Form>
    </>
  );
}

export function ReadyPrompt(): ReactElement {
  const { view, act, nameAt } = useWar();
  return (
    <>
      <Title>Finish the map</Title>
      <p>
        Draw in any empty ring, and move the locations until you like their order: the leftmost comes first in the war
        and the rightmost last.
      </p>
      <p>
        In each scene one player is the <b>Scribe</b>, who chooses where we are, and the next is the <b>Enemy</b>, who
        brings disaster. {nameAt(view.artist)} is the first Scribe.
      </p>
      <Button look="primary" onClick={() => act({ type: 'begin' })}>
        Begin the first scene
      </Button>
      <Hint>That fixes the order. You can draw at any moment of the game.</Hint>
    </>
  );
}

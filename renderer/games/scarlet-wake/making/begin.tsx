import { type ReactElement, useState } from 'react';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Box, Hint } from '../../common/parts.tsx';
import { playerName } from '../play/lookup.ts';
import { useWake } from '../wake.ts';
import { pageName, useUnsaved } from './drafts.ts';

/** Play ends the making for good, so it asks first if any page is, or may be, unsaved. */
export function Begin(): ReactElement {
  const { view, devices, play } = useWake();
  const unsavedOf = useUnsaved();
  const [isAsking, setAsking] = useState(false);
  const onDevices = listed(devices.map(({ seat }) => playerName(view, seat)));
  const doubts = [
    ...view.seats.flatMap(({ player }, seat) => {
      const pages = listed(unsavedOf(seat).map(pageName));
      return pages ? [`${player} has not saved the changes to ${pages}.`] : [];
    }),
    ...(onDevices ? [`This screen cannot see what is typed on a device. Ask ${onDevices} if all is saved.`] : []),
  ];
  const begin = (): void => void play(null, { type: 'begin-evening' });
  if (!isAsking || doubts.length === 0) {
    return (
      <Button look="primary" onClick={doubts.length > 0 ? () => setAsking(true) : begin}>
        Begin the first evening
      </Button>
    );
  }
  return (
    <Box title="Is every page saved?">
      {doubts.map((doubt) => (
        <p key={doubt}>{doubt}</p>
      ))}
      <Hint>Play begins with the PCs and Lists as they were last saved.</Hint>
      <div className="play-names">
        <Button autoFocus onClick={() => setAsking(false)}>
          Not yet
        </Button>
        <Button look="primary" onClick={begin}>
          Begin as saved
        </Button>
      </div>
    </Box>
  );
}

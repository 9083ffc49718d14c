import { Stamp } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { useDraft } from '../../ui/draft.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toasts.tsx';
import { useEasel } from '../easel/easel.ts';
import { saveSelection } from '../easel/patterns.ts';

export function SaveStamp(): ReactElement {
  const easel = useEasel();
  const [open, setOpen] = useState(false);
  const [name, setName, clear] = useDraft('name of a new stamp');

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const stamp = await saveSelection(easel, name);
    if (!stamp) return;
    easel.store.setState({ stamp });
    clear();
    setOpen(false);
    toast(`“${stamp.name}” is among your own stamps now, in every campaign.`);
  }

  return (
    <Popover
      label="Save as stamp"
      side="top"
      open={open}
      onOpenChange={setOpen}
      trigger={<IconButton icon={Stamp} label="Save as stamp" caption="Stamp" />}
    >
      <form className="stack" onSubmit={save}>
        <TextField label="The stamp’s name" required maxLength={60} value={name} onChange={setName} />
        <Button look="primary" type="submit">
          Save stamp
        </Button>
      </form>
    </Popover>
  );
}

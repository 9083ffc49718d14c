import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { optionsSchema } from '../../../../shared/games/scarlet-wake/setup.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Form } from '../../common/parts.tsx';
import { OptionFields } from '../option-fields.tsx';
import { useWake } from '../wake.ts';
import { useAct } from './acts.ts';

export function TableOptions(): ReactNode {
  const { view } = useWake();
  const set = useAct('set-options');
  const [isOpen, setOpen] = useState(false);
  const [options, setOptions, clear] = useDraft('options', view.options, optionsSchema);
  async function agree(): Promise<void> {
    if (!(await set?.send(options))) return;
    clear();
    setOpen(false);
  }
  if (!set) return null;
  return (
    <>
      <IconButton icon={SlidersHorizontal} label="The table’s options" onClick={() => setOpen(true)} />
      <Dialog title="The table’s options" open={isOpen} onOpenChange={setOpen}>
        <Form submit="Agree" onSubmit={agree}>
          <OptionFields options={options} onChange={setOptions} />
        </Form>
      </Dialog>
    </>
  );
}

import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Options } from '../../../../shared/games/scarlet-wake/setup.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Form } from '../../common/parts.tsx';
import { OptionFields } from '../option-fields.tsx';
import { useWake } from '../wake.ts';
import { useAct } from './acts.ts';

export function TableOptions(): ReactNode {
  const { view } = useWake();
  const set = useAct('set-options');
  const [options, setOptions] = useState<Options | null>(null);
  if (!set) return null;
  return (
    <>
      <IconButton icon={SlidersHorizontal} label="The table’s options" onClick={() => setOptions(view.options)} />
      <Dialog title="The table’s options" open={!!options} onOpenChange={() => setOptions(null)}>
        {options && (
          <Form submit="Agree" onSubmit={async () => (await set.send(options)) && setOptions(null)}>
            <OptionFields options={options} onChange={setOptions} />
          </Form>
        )}
      </Dialog>
    </>
  );
}

import { type ReactElement, useState } from 'react';
import { compose, heightOf, scaling, translation, widthOf } from '../../shared/mural/geometry.ts';
import type { Mural } from '../../shared/mural/mural.ts';
import { exportedStack, muralToSvg } from '../../shared/mural/svg.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import { useEasel } from '../mural/easel/easel.ts';
import { paintHide } from '../mural/hide-texture.ts';
import { newContext, newPalette, paintStackNow } from '../mural/paint/marks.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { saveFile } from './save-file.ts';

const PNG_WIDTH = 4_096;

async function pngOf(mural: Mural): Promise<Uint8Array> {
  const { sheet } = mural;
  const scale = PNG_WIDTH / widthOf(sheet);
  const context = newContext(PNG_WIDTH, Math.round(heightOf(sheet) * scale));
  const view = compose(scaling(scale), translation(-sheet.minX, -sheet.minY));
  context.setTransform(...view);
  paintHide(context, sheet);
  paintStackNow(context, exportedStack(mural, sheet), newPalette(mural.art), view);
  return new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
}

export function ShareButton({ table: { title } }: { table: TableView }): ReactElement {
  const easel = useEasel();
  const [open, setOpen] = useState(false);
  const svg = (): Uint8Array => new TextEncoder().encode(muralToSvg(easel.scene.mural, { title }));
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        Share
      </Button>
      <Dialog title="Share" open={open} onOpenChange={setOpen}>
        <div className="row">
          <Button look="primary" onClick={async () => saveFile(`${title}.png`, await pngOf(easel.scene.mural))}>
            Save PNG
          </Button>
          <Button onClick={() => saveFile(`${title}.svg`, svg())}>Save SVG</Button>
        </div>
      </Dialog>
    </>
  );
}

import { Expand, MoveHorizontal, ZoomIn, ZoomOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { boundsOf } from '../../../shared/mural/contours.ts';
import { encloses, widthOf } from '../../../shared/mural/geometry.ts';
import { materialOf } from '../../../shared/mural/materials.ts';
import { DEFAULT_SHEET, LAND_LAYER, MAX_SHEET_WIDTH } from '../../../shared/mural/mural.ts';
import { LENGTHENING, lengthened, spreadingSites } from '../../../shared/mural/sites.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Popover } from '../../ui/popover.tsx';
import { toast } from '../../ui/toasts.tsx';
import { showWhole, zoomBy } from '../easel/camera.ts';
import { type Easel, useEasel, useEaselState, useMaterial } from '../easel/easel.ts';
import { commit } from '../easel/edits.ts';
import { ZOOM_STEP } from './keys.ts';
import { TurnView } from './turn-view.tsx';

function lengthen(easel: Easel, by: number): void {
  const { mural } = easel.model;
  const sheet = lengthened(mural.sheet, by);
  const boxes = by < 0 ? [...mural.marks.values()].map((mark) => boundsOf(mark, mural)) : [];
  if (boxes.some((box) => encloses(mural.sheet, box) && !encloses(sheet, box))) {
    toast(`Something is drawn at the end of the ${materialOf(sheet)}. Move or erase it first.`);
    return;
  }
  commit(easel, [{ op: 'sheet', sheet }]);
  showWhole(easel);
}

function SheetLength(): ReactElement {
  const easel = useEasel();
  const length = useEaselState((state) => widthOf(state.sheet));
  const ground = useMaterial();
  // Painted land does not stretch, so its locations would leave it.
  const maySpread = useEaselState(
    ({ sites, layers }) => sites.length > 1 && !layers.some(({ id }) => id === LAND_LAYER),
  );
  return (
    <>
      <header>
        <h3>More room</h3>
        <p className="muted">The {ground} grows at both ends, and nothing on it moves.</p>
      </header>
      <div className="row">
        <Button
          look="primary"
          disabled={length + LENGTHENING > MAX_SHEET_WIDTH}
          onClick={() => lengthen(easel, LENGTHENING)}
        >
          Lengthen the {ground}
        </Button>
        <Button disabled={length <= widthOf(DEFAULT_SHEET)} onClick={() => lengthen(easel, -LENGTHENING)}>
          Shorten it
        </Button>
      </div>
      {maySpread && (
        <Button onClick={() => commit(easel, spreadingSites(easel.model.mural))}>Spread the locations evenly</Button>
      )}
    </>
  );
}

function Zoom(): ReactElement {
  const easel = useEasel();
  const label = `Show the whole ${useMaterial()}`;
  const percent = useEaselState((state) => Math.round(state.camera.scale * 100));
  return (
    <Button
      look="quiet"
      className="zoom"
      aria-label={`${percent}%: ${label}`}
      title={`${label} (0)`}
      onClick={() => showWhole(easel)}
    >
      {percent}%
    </Button>
  );
}

export function ZoomButtons(): ReactElement {
  const easel = useEasel();
  return (
    <>
      <IconButton
        className="zoom-step"
        icon={ZoomOut}
        label="Zoom out"
        keys="-"
        onClick={() => zoomBy(easel, 1 / ZOOM_STEP)}
      />
      <Zoom />
      <IconButton
        className="zoom-step"
        icon={ZoomIn}
        label="Zoom in"
        keys="+"
        onClick={() => zoomBy(easel, ZOOM_STEP)}
      />
    </>
  );
}

export function ViewControls(): ReactElement {
  const easel = useEasel();
  const readOnly = useEaselState((state) => state.readOnly);
  return (
    <fieldset className="view-controls" aria-label="View">
      <ZoomButtons />
      {!readOnly && <TurnView />}
      {!readOnly && (
        <Popover label="More room" side="top" trigger={<IconButton icon={MoveHorizontal} label="More room" />}>
          <SheetLength />
        </Popover>
      )}
      <IconButton
        icon={Expand}
        label="Canvas only"
        keys="F"
        onClick={() => easel.store.setState({ canvasOnly: true })}
      />
    </fieldset>
  );
}

import { Shrink } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { TableView } from '../../shared/protocol/table.ts';
import { IconButton } from '../ui/button.tsx';
import { Bars } from './controls/bars.tsx';
import { Chronology, Plots } from './controls/chronology.tsx';
import { useKeys } from './controls/keys.ts';
import { KeysSheet } from './controls/keys-sheet.tsx';
import { LayersPanel } from './controls/layers-panel.tsx';
import { Rail } from './controls/rail.tsx';
import { SetUpright } from './controls/turn-view.tsx';
import { ViewControls } from './controls/view-controls.tsx';
import { useEasel, useEaselState } from './easel/easel.ts';
import { resumeWriting } from './easel/writing.ts';
import { Skin } from './stage/skin.tsx';
import './controls/rail.css';
import './controls/pickers.css';
import './controls/bars.css';
import './controls/strip.css';

/** The mural and its tools, as the `rail`, `canvas` and `strip` areas of the screen's grid. */
export function Studio({ table: { sites, plots } }: { table: TableView }): ReactElement {
  const easel = useEasel();
  const canvasOnly = useEaselState((state) => state.canvasOnly);
  const readOnly = useEaselState((state) => state.readOnly);
  useKeys(easel);
  useEffect(() => {
    if (!easel.store.getState().readOnly) resumeWriting(easel);
  }, [easel]);
  return (
    <>
      {!readOnly && <Rail />}
      <div className="canvas">
        <Skin />
        <SetUpright />
        <Bars />
        {canvasOnly && (
          <IconButton
            className="leave-canvas-only"
            icon={Shrink}
            label="Show everything"
            keys="F"
            onClick={() => easel.store.setState({ canvasOnly: false })}
          />
        )}
      </div>
      {!readOnly && <LayersPanel />}
      <div className="strip">
        {plots.length > 0 ? <Plots plots={plots} /> : <Chronology facts={sites} />}
        <ViewControls />
      </div>
      <KeysSheet />
    </>
  );
}

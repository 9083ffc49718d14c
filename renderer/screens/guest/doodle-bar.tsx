import { Maximize, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Colors } from '../../mural/controls/colors.tsx';
import { ToolIcon } from '../../mural/controls/tool-icon.tsx';
import { showWhole } from '../../mural/easel/camera.ts';
import { chooseTool, useEasel, useEaselState, useMaterial } from '../../mural/easel/easel.ts';
import { undo } from '../../mural/easel/edits.ts';
import { IconButton } from '../../ui/button.tsx';

const DOODLING = ['pen', 'brush', 'wash', 'eraser', 'pan'] as const;

/** As much of the rail as a phone has room for. */
export function DoodleBar(): ReactElement {
  const easel = useEasel();
  const ground = useMaterial();
  const canUndo = useEaselState((state) => state.canUndo);
  return (
    <section className="doodle-bar" aria-label="Drawing">
      <fieldset className="rail-group" aria-label="Tools">
        {DOODLING.map((tool) => (
          <ToolIcon key={tool} tool={tool} onClick={() => chooseTool(easel, tool)} />
        ))}
        <IconButton icon={Undo2} label="Undo drawing" caption="Undo" disabled={!canUndo} onClick={() => undo(easel)} />
        <IconButton
          icon={Maximize}
          label={`Show the whole ${ground}`}
          caption="Whole"
          onClick={() => showWhole(easel)}
        />
      </fieldset>
      <Colors side="top" />
    </section>
  );
}

import { boxOfSweep, touches } from '../../../shared/mural/hit.ts';
import { artOf } from '../../../shared/mural/marks.ts';
import { chooseTool, type Easel } from '../easel/easel.ts';
import { stackIn } from '../easel/model.ts';
import { chooseColor } from '../easel/selection.ts';
import type { Input, Tool } from './drag.ts';

/** A mark gives its own pigment, not the blend at a thin line's edge or under a wash. */
function colorUnder({ model, store, screen }: Easel, input: Input): string | null {
  const sweep = { from: input, to: input, radius: 2 / store.getState().camera.scale };
  const marks = stackIn(model, boxOfSweep(sweep)).flatMap((entry) => entry.marks);
  const mark = marks.findLast((each) => touches(each, model.mural, sweep));
  const hasOwnColors = mark && artOf(mark, model.mural)?.shapes.some(({ color }) => color);
  return mark && !hasOwnColors ? mark.color : screen.colorAt(input.screen);
}

export const eyedropper: Tool = (easel, start) => {
  let latest = start;
  return {
    move(input) {
      latest = input;
    },
    finish() {
      const color = colorUnder(easel, latest);
      const { tool, formerTool } = easel.store.getState();
      if (tool === 'eyedropper') chooseTool(easel, formerTool);
      // Only now, so that it is that tool's colour.
      if (color) chooseColor(easel, color);
    },
    cancel() {},
  };
};

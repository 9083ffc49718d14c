import {
  Brush,
  Droplets,
  Eraser,
  Hand,
  Lasso,
  type LucideIcon,
  MousePointer2,
  PaintBucket,
  PenTool,
  Pipette,
  Stamp,
  Type,
} from 'lucide-react';
import type { ToolName } from '../easel/easel.ts';
import type { Sized } from '../easel/settings.ts';
import type { Tool } from './drag.ts';
import { eraser } from './eraser.ts';
import { eyedropper } from './eyedropper.ts';
import { fill } from './fill.ts';
import { inkWith } from './ink.ts';
import { pan } from './pan.ts';
import { selectWith } from './select.ts';
import { stamp } from './stamp.ts';
import { text } from './text.ts';

interface ToolEntry {
  label: string;
  key: string;
  icon: LucideIcon;
  begin: Tool;
  /** The setting that holds its size. */
  size?: Sized;
}

/** In the order of the rail. */
export const TOOLS: Record<ToolName, ToolEntry> = {
  pen: { label: 'Ink pen', key: 'P', icon: PenTool, begin: inkWith('pen'), size: 'pen' },
  brush: { label: 'Brush', key: 'B', icon: Brush, begin: inkWith('brush'), size: 'brush' },
  wash: { label: 'Wash', key: 'W', icon: Droplets, begin: inkWith('wash'), size: 'wash' },
  fill: { label: 'Lasso fill', key: 'G', icon: PaintBucket, begin: fill },
  eraser: { label: 'Eraser', key: 'E', icon: Eraser, begin: eraser, size: 'eraser' },
  stamp: { label: 'Stamp', key: 'S', icon: Stamp, begin: stamp, size: 'stamp' },
  text: { label: 'Text', key: 'T', icon: Type, begin: text, size: 'text' },
  select: { label: 'Select', key: 'V', icon: MousePointer2, begin: selectWith('box') },
  lasso: { label: 'Lasso select', key: 'L', icon: Lasso, begin: selectWith('lasso') },
  eyedropper: { label: 'Eyedropper', key: 'I', icon: Pipette, begin: eyedropper },
  pan: { label: 'Pan', key: 'H', icon: Hand, begin: pan },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

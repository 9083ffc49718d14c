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
  Trees,
  Type,
} from 'lucide-react';
import { brushKindOf } from '../easel/brushes.ts';
import type { ToolName } from '../easel/easel.ts';
import type { Settings, Sized } from '../easel/settings.ts';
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
  /** Under its icon, where the label is too long. */
  caption?: string;
  key: string;
  icon: LucideIcon;
  begin: Tool;
}

/** In the order of the rail. */
export const TOOLS: Record<ToolName, ToolEntry> = {
  pen: { label: 'Ink pen', key: 'P', icon: PenTool, begin: inkWith('pen') },
  brush: { label: 'Brush', key: 'B', icon: Brush, begin: inkWith('brush') },
  wash: { label: 'Wash', key: 'W', icon: Droplets, begin: inkWith('wash') },
  pattern: { label: 'Pattern', key: 'D', icon: Trees, begin: inkWith('pattern') },
  fill: { label: 'Fill', key: 'G', icon: PaintBucket, begin: fill },
  eraser: { label: 'Eraser', key: 'E', icon: Eraser, begin: eraser },
  stamp: { label: 'Stamp', key: 'S', icon: Stamp, begin: stamp },
  text: { label: 'Text', key: 'T', icon: Type, begin: text },
  select: { label: 'Select', key: 'V', icon: MousePointer2, begin: selectWith('box') },
  lasso: { label: 'Lasso select', caption: 'Lasso', key: 'L', icon: Lasso, begin: selectWith('lasso') },
  eyedropper: { label: 'Eyedropper: pick a colour', caption: 'Pick', key: 'I', icon: Pipette, begin: eyedropper },
  pan: { label: 'Pan', key: 'H', icon: Hand, begin: pan },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** The setting that holds a tool's size. */
export function sizedBy(tool: ToolName, settings: Settings): Sized | undefined {
  return tool === 'eraser' || tool === 'stamp' || tool === 'text' ? tool : brushKindOf(tool, settings);
}

import { Paintbrush, Pen, Pencil } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { BRUSHES, type BrushKind, brushKindOf } from '../easel/brushes.ts';
import { type ToolName, useEaselState } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { TOOLS } from '../tools/tools.ts';

const ICONS: Partial<Record<BrushKind, typeof Pen>> = { pen: Pen, charcoal: Pencil, 'dry-brush': Paintbrush };

/** A tool's button. One that paints shows the medium that it holds. */
export function ToolIcon({ tool, ...rest }: ComponentProps<'button'> & { tool: ToolName }): ReactElement {
  const isInHand = useEaselState((state) => state.tool === tool);
  const kind = useSettings((settings) => brushKindOf(tool, settings));
  const { icon, label, caption = label, key } = TOOLS[tool];
  return (
    <IconButton
      icon={(kind && ICONS[kind]) ?? icon}
      // Its name holds the word that is seen.
      label={kind === 'charcoal' ? `${label}: charcoal` : label}
      caption={kind && kind !== 'pattern' ? BRUSHES[kind].caption : caption}
      keys={key}
      aria-pressed={isInHand}
      {...rest}
    />
  );
}

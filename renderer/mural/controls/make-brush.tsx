import { Trees } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSymbols } from '../../stamps/symbols.ts';
import { IconButton } from '../../ui/button.tsx';
import { useEasel } from '../easel/easel.ts';
import { makeBrush } from '../easel/patterns.ts';

export function MakeBrush(): ReactElement {
  const easel = useEasel();
  const symbols = useSymbols() ?? [];
  return <IconButton icon={Trees} label="Make a brush" caption="Brush" onClick={() => makeBrush(easel, symbols)} />;
}

import { useEffect } from 'react';
import { useStore } from 'zustand';
import { focusPrompt } from '../../ui/focus.ts';
import { flipView, setPose, showWhole, turnView, UPRIGHT, zoomBy } from '../easel/camera.ts';
import { chooseTool, type Easel } from '../easel/easel.ts';
import { redo, undo } from '../easel/edits.ts';
import { groupSelection, leaveGroup, ungroupSelection } from '../easel/groups.ts';
import {
  copySelection,
  deleteSelection,
  duplicateSelection,
  paste,
  reorderSelection,
  select,
  selectAll,
} from '../easel/selection.ts';
import { useSettings } from '../easel/settings.ts';
import { setMirror } from '../tools/mirror.ts';
import { sizedBy, TOOL_NAMES, TOOLS } from '../tools/tools.ts';
import { endNudge, NUDGES, nudge } from './nudge.ts';
import { scaleSize } from './sizes.ts';

interface Shortcut {
  /** As the sheet shows them. Ctrl is also the Mac's Command. */
  keys: string[];
  does: string;
  run(easel: Easel, key: string): void;
}

const SIZE_STEP = 1.25;
export const ZOOM_STEP = 1.5;
const KEY_NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ' ': 'Space',
  Escape: 'Esc',
  '=': '+',
};

function resizeTool({ store }: Easel, key: string): void {
  scaleSize(sizedBy(store.getState().tool, useSettings.getState()), key === ']' ? SIZE_STEP : 1 / SIZE_STEP);
}

function letGo(easel: Easel): void {
  if (easel.screen.interrupt('cancel')) return;
  const { selection, entered } = easel.store.getState();
  if (entered.length > 0) leaveGroup(easel);
  else if (selection.length > 0) select(easel, []);
  else easel.store.setState({ canvasOnly: false });
}

function cut(easel: Easel): void {
  copySelection(easel);
  deleteSelection(easel);
}

export const SHORTCUTS: Shortcut[] = [
  ...TOOL_NAMES.map(
    (name): Shortcut => ({ keys: [TOOLS[name].key], does: TOOLS[name].label, run: (easel) => chooseTool(easel, name) }),
  ),
  { keys: ['Space'], does: 'Pan while held', run: ({ store }) => store.setState({ keyTool: 'pan' }) },
  { keys: ['[', ']'], does: 'Smaller, larger', run: resizeTool },
  { keys: ['M'], does: 'Mirror on or off', run: (easel) => setMirror(easel, easel.store.getState().mirror ? 1 : 2) },
  { keys: ['Ctrl+Z'], does: 'Undo', run: undo },
  { keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], does: 'Redo', run: redo },
  { keys: ['Ctrl+A'], does: 'Select all', run: selectAll },
  { keys: ['Ctrl+C'], does: 'Copy', run: copySelection },
  { keys: ['Ctrl+X'], does: 'Cut', run: cut },
  { keys: ['Ctrl+V'], does: 'Paste', run: paste },
  { keys: ['Ctrl+D'], does: 'Duplicate', run: duplicateSelection },
  { keys: ['Ctrl+G'], does: 'Group', run: groupSelection },
  { keys: ['Ctrl+Shift+G'], does: 'Ungroup', run: ungroupSelection },
  { keys: ['Delete', 'Backspace'], does: 'Delete', run: deleteSelection },
  { keys: Object.keys(NUDGES), does: 'Nudge', run: nudge },
  {
    keys: ['Ctrl+[', 'Ctrl+]'],
    does: 'To the back, front',
    run: (easel, key) => reorderSelection(easel, key.endsWith(']') ? 'front' : 'back'),
  },
  {
    keys: ['+', '-'],
    does: 'Zoom in, out',
    run: (easel, key) => zoomBy(easel, key === '+' ? ZOOM_STEP : 1 / ZOOM_STEP),
  },
  { keys: ['0'], does: 'The whole mural', run: showWhole },
  { keys: [',', '.'], does: 'Turn the view', run: (easel, key) => turnView(easel, key === '.' ? 1 : -1) },
  { keys: ['O'], does: 'Flip the view over', run: flipView },
  { keys: ['U'], does: 'Set the view upright', run: (easel) => setPose(easel, UPRIGHT) },
  {
    keys: ['F'],
    does: 'Canvas only',
    run: ({ store }) => store.setState(({ canvasOnly }) => ({ canvasOnly: !canvasOnly })),
  },
  { keys: ['N'], does: 'To what happens now', run: focusPrompt },
  { keys: ['Esc'], does: 'Cancel or let go', run: letGo },
  { keys: ['?'], does: 'This sheet', run: ({ store }) => store.setState({ showsKeys: true }) },
];

const PLACES: Record<string, string> = { BracketLeft: '[', BracketRight: ']', Digit0: '0', Comma: ',', Period: '.' };

function nameOf(event: KeyboardEvent): string {
  // On a Cyrillic or Greek keyboard a letter is known by its place.
  const place = PLACES[event.code] ?? /^Key(.)$/.exec(event.code)?.[1];
  const typed = (/^\P{ASCII}+$/u.test(event.key) && place) || event.key;
  const key = KEY_NAMES[typed] ?? (typed.length === 1 ? typed.toUpperCase() : typed);
  // Windows reports AltGr, which many keyboards need for [ and ], as Ctrl with Alt.
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  return isCommand ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${key}` : key;
}

/** Typing belongs to its field, and the space bar and arrows to a control that the keyboard has reached. */
function belongsElsewhere(target: EventTarget | null, key: string, isOverSkin: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('textarea, select, input:not([type=range], [type=checkbox]), .dialog')) return true;
  if (key in NUDGES) return target.matches('input, [role=slider]');
  if (key === 'Esc') return target.closest('.popover') !== null;
  if (key === 'Ctrl+C') return getSelection()?.isCollapsed === false;
  return key === 'Space' && !isOverSkin && target.matches('button, input, a, summary');
}

export function useKeys(easel: Easel): void {
  const readOnly = useStore(easel.store, (state) => state.readOnly);
  useEffect(() => {
    if (readOnly) return undefined;
    const listening = new AbortController();
    let isOverSkin = false;
    /** On Linux the middle button, which pans, also sends a paste event. */
    let afterPaste: (() => void) | null = null;
    const press = (event: KeyboardEvent): void => {
      const key = nameOf(event);
      const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
      if (key === 'Tab') isOverSkin = false;
      if (!(key in NUDGES)) endNudge();
      if (!shortcut || event.isComposing || belongsElsewhere(event.target, key, isOverSkin)) return;
      // Only the paste event that follows can tell whether the clipboard holds a picture.
      afterPaste = key === 'Ctrl+V' ? () => shortcut.run(easel, key) : null;
      if (afterPaste) return;
      event.preventDefault();
      shortcut.run(easel, key);
    };
    const pasted = (event: ClipboardEvent): void => {
      if (!event.defaultPrevented) afterPaste?.();
      afterPaste = null;
    };
    const release = (event: Event): void => {
      endNudge();
      if (!easel.store.getState().keyTool || (event instanceof KeyboardEvent && event.key !== ' ')) return;
      event.preventDefault();
      easel.store.setState({ keyTool: null });
    };
    const point = ({ target }: PointerEvent): void => {
      isOverSkin = target instanceof Element && target.closest('.skin') !== null;
    };
    addEventListener('keydown', press, listening);
    addEventListener('paste', pasted, listening);
    addEventListener('keyup', release, listening);
    addEventListener('blur', release, listening);
    addEventListener('pointerdown', endNudge, { capture: true, signal: listening.signal });
    listening.signal.addEventListener('abort', endNudge);
    addEventListener('pointerover', point, listening);
    return () => listening.abort();
  }, [easel, readOnly]);
}

import { type ReactElement, useEffect, useRef } from 'react';
import { type EaselState, type ToolName, useEasel, useEaselState } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { pointIn } from '../pen/tool-driver.ts';
import { sizedBy } from '../tools/tools.ts';
import { StampGhost } from './stamp-ghost.tsx';

const ROUND_TOOLS = ['pen', 'brush', 'wash', 'eraser'] as const;

export function toolInHand({ buttonTool, keyTool, tool }: EaselState): ToolName {
  return buttonTool ?? keyTool ?? tool;
}

/** A ring as wide as the tool's mark, or the stamp in hand. It follows the pointer outside React, and a finger has none. */
export function Cursor({ over }: { over: HTMLElement }): ReactElement {
  const { store } = useEasel();
  const ring = useRef<HTMLDivElement>(null);
  const tool = useEaselState((state) => ROUND_TOOLS.find((name) => name === toolInHand(state)));
  const isStamping = useEaselState((state) => toolInHand(state) === 'stamp');
  const zoom = useEaselState((state) => state.camera.scale);
  const size = useSettings((settings) => (tool ? Math.max(4, settings[sizedBy(tool, settings) ?? tool] * zoom) : 0));

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: PointerEvent): void => {
      // A stroke shows its own width, and moving the ring as well would restyle the page in every frame.
      const isInking = event.buttons !== 0 && toolInHand(store.getState()) !== 'eraser';
      const isShown = event.type !== 'pointerleave' && event.pointerType !== 'touch' && !isInking;
      ring.current?.style.setProperty('visibility', isShown ? 'visible' : 'hidden');
      if (!isShown) return;
      const { x, y } = pointIn(over, event);
      ring.current?.style.setProperty('translate', `${x}px ${y}px`);
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave'] as const)
      over.addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [over, store]);

  return (
    <div ref={ring} className="brush-ring" hidden={!tool && !isStamping} style={{ width: size, height: size }}>
      {isStamping && <StampGhost />}
    </div>
  );
}

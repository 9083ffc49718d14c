import { type ReactElement, useEffect, useRef } from 'react';
import { type EaselState, type ToolName, useEaselState } from '../easel/easel.ts';
import { useSettings } from '../easel/settings.ts';
import { pointIn } from '../pen/tool-driver.ts';
import { sizedBy } from '../tools/tools.ts';

const ROUND_TOOLS = ['pen', 'brush', 'wash', 'eraser'] as const;

export function toolInHand({ buttonTool, keyTool, tool }: EaselState): ToolName {
  return buttonTool ?? keyTool ?? tool;
}

/** A ring as wide as the tool's mark. It follows the pointer outside React, and a finger has none. */
export function Cursor({ over }: { over: HTMLElement }): ReactElement {
  const ring = useRef<HTMLDivElement>(null);
  const tool = useEaselState((state) => ROUND_TOOLS.find((name) => name === toolInHand(state)));
  const zoom = useEaselState((state) => state.camera.scale);
  const size = useSettings((settings) => (tool ? Math.max(4, settings[sizedBy(tool, settings) ?? tool] * zoom) : 0));

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: PointerEvent): void => {
      const { x, y } = pointIn(over, event);
      const isOver = event.type !== 'pointerleave' && event.pointerType !== 'touch';
      ring.current?.style.setProperty('translate', `${x}px ${y}px`);
      ring.current?.style.setProperty('visibility', isOver ? 'visible' : 'hidden');
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerleave'] as const)
      over.addEventListener(type, follow, listening);
    return () => listening.abort();
  }, [over]);

  return <div ref={ring} className="brush-ring" hidden={!tool} style={{ width: size, height: size }} />;
}

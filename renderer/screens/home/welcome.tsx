import { type ReactElement, useEffect, useRef } from 'react';
import { DEFAULT_SHEET } from '../../../shared/mural/mural.ts';
import { paintGround } from '../../mural/paint/ground.ts';

const SCALE = 0.6;

/** What an empty archive shows. */
export function Welcome(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.setTransform(SCALE, 0, 0, SCALE, 0, 0);
    paintGround(context, DEFAULT_SHEET);
  }, []);

  return (
    <section className="welcome">
      <canvas ref={canvas} width={DEFAULT_SHEET.maxX * SCALE} height={DEFAULT_SHEET.maxY * SCALE} />
      <div>
        <h2>The hide is bare</h2>
        <p>Gather your friends for a new game, and draw it here as you play. Or take a Blank SKIN, and simply draw.</p>
        <p>Every mural is kept in this archive as it grows. To bring one from elsewhere, drag its campaign file in.</p>
      </div>
    </section>
  );
}

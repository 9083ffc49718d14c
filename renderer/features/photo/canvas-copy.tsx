import { type ComponentProps, type ReactElement, useLayoutEffect, useRef } from 'react';

/** Shows a picture that was painted off the screen. */
export function CanvasCopy({ of, ...rest }: { of: OffscreenCanvas } & ComponentProps<'canvas'>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.clearRect(0, 0, of.width, of.height);
    context?.drawImage(of, 0, 0);
  }, [of]);
  return <canvas ref={canvas} width={of.width} height={of.height} {...rest} />;
}

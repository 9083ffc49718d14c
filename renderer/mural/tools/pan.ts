import { moveCamera } from '../easel/camera.ts';
import type { Tool } from './drag.ts';

export const pan: Tool = (easel, start) => {
  let from = start.screen;
  return {
    move({ screen }) {
      moveCamera(easel, from, screen);
      from = screen;
    },
    finish() {},
    cancel() {},
  };
};

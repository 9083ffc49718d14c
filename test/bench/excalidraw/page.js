import { CaptureUpdateAction, Excalidraw, exportToBlob, exportToSvg } from '@excalidraw/excalidraw';
import '@excalidraw/excalidraw/index.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

let api;

const scene = () => ({ elements: api.getSceneElements(), appState: api.getAppState(), files: null });

window.board = {
  /** An empty board with the thin pen in hand, in the given part of the window and with the given view. */
  async mount({ x, y, width, height }, camera, color) {
    const root = document.getElementById('root');
    Object.assign(root.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    const appState = {
      zoom: { value: camera.scale },
      scrollX: camera.x / camera.scale,
      scrollY: camera.y / camera.scale,
      currentItemStrokeWidth: 1,
      currentItemStrokeColor: color,
      activeTool: { type: 'freedraw' },
    };
    api = await new Promise((excalidrawAPI) => {
      const props = { excalidrawAPI, initialData: { appState }, handleKeyboardGlobally: true };
      createRoot(root).render(createElement(Excalidraw, props));
    });
  },
  load: (text) => api.updateScene({ elements: JSON.parse(text), captureUpdate: CaptureUpdateAction.NEVER }),
  count: () => api.getSceneElements().length,
  svg: async () => new Blob([(await exportToSvg(scene())).outerHTML]),
  png: (width) =>
    exportToBlob({
      ...scene(),
      getDimensions: (across, down) => ({ width, height: Math.round((down * width) / across), scale: width / across }),
    }),
};

/** Milliseconds from an event, by the page's own clock. */
export interface Timing {
  /** To the end of the first frame in which a canvas of the page was drawn on. */
  frame: number;
  /** To the end of the first such frame that showed the whole mural, or a picture of it that takes ink. */
  shown: number;
  /** To the end of the first such frame that left nothing `aria-busy`. */
  painted: number;
  /** The longest wait for a frame on the way there. */
  longest: number;
}

export type Until = 'frame' | 'shown' | 'painted';

/** Runs in the page, and is the same for both programs: it knows of neither. */
export function installProbe() {
  let onFrame: ((end: number, isBusy: boolean, isStandIn: boolean) => void) | null = null;
  let isNoted = false;

  // A resize is reported in the frame under way, or else the next. A task posted from there runs as that frame ends.
  const marker = document.body.appendChild(document.createElement('div'));
  marker.style.cssText = 'position: fixed; contain: strict; visibility: hidden; width: 1px; height: 1px';
  new ResizeObserver(() => {
    if (!isNoted) return;
    isNoted = false;
    const isBusy = document.querySelector('[role=application][aria-busy=true]') !== null;
    const isStandIn = document.querySelector('[data-stand-in]') !== null;
    scheduler.postTask(() => onFrame?.(performance.now(), isBusy, isStandIn), { priority: 'user-blocking' });
  }).observe(marker);

  // Each program calls one of these as it begins on a canvas, and neither calls them for each stroke on the page.
  for (const name of ['clearRect', 'setTransform', 'resetTransform']) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...args) {
      if (onFrame && !isNoted && this.canvas.isConnected) {
        isNoted = true;
        marker.style.width = marker.style.width === '1px' ? '2px' : '1px';
      }
      return original.apply(this, args);
    };
  }

  function follow(start: number, until: Until) {
    return new Promise<Timing>((resolve, reject) => {
      const ends = [start];
      const patience = setTimeout(() => reject(new Error('The action drew nothing in two minutes.')), 120_000);
      let shown: number | undefined;
      onFrame = (end, isBusy, isStandIn) => {
        ends.push(end);
        if (!isBusy || isStandIn) shown ??= end - start;
        if ((isBusy && until === 'painted') || (!shown && until === 'shown')) return;
        onFrame = null;
        clearTimeout(patience);
        const longest = Math.max(...ends.slice(1).map((each, index) => each - ends[index]));
        resolve({ frame: ends[1] - start, shown, painted: end - start, longest });
      };
    });
  }

  window.probe = {
    /** Times what the page is about to do by itself. */
    time(action: () => void, until: Until) {
      const timing = follow(performance.now(), until);
      action();
      return timing;
    },
    /** Times the next event of a type, from the moment that the browser took it in. */
    expect(type: string, until: Until) {
      window.probe.timing = new Promise((resolve) => {
        addEventListener(type, (event) => resolve(follow(event.timeStamp, until)), { capture: true, once: true });
      });
    },
  };
}

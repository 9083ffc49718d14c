/** Takes the points, and says whether there were enough. */
export type Spend = (points: number) => boolean;

export function allowance({ most, perSecond }: { most: number; perSecond: number }): Spend {
  let left = most;
  let then = performance.now();
  return (points) => {
    const now = performance.now();
    left = Math.min(most, left + ((now - then) / 1000) * perSecond) - points;
    then = now;
    return left >= 0;
  };
}

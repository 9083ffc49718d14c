import type { CallName } from '../../shared/protocol/calls.ts';
import type { Guest } from '../table/client.ts';
import { costOf } from './access.ts';
import { passOf } from './devices.ts';
import type { GuestGateway } from './gateway.ts';
import { LIMITS } from './limits.ts';

/** Pays for a message of this length, and says whether the connection could afford it. */
export type RateLimiter = (name: CallName | null, length: number) => boolean;

function tokenBucket({ most, perSecond }: { most: number; perSecond: number }): (points: number) => boolean {
  let left = most;
  let then = performance.now();
  return (points) => {
    const now = performance.now();
    left = Math.min(most, left + ((now - then) / 1000) * perSecond) - points;
    then = now;
    return left >= 0;
  };
}

export function rateLimiterFor(gateway: GuestGateway, guest: Guest): RateLimiter {
  const [admitted, outside] = [tokenBucket(LIMITS.rate.admitted), tokenBucket(LIMITS.rate.outside)];
  return (name, length) => {
    const pay = passOf(gateway, guest) ? admitted : outside;
    return pay((name ? costOf(gateway, guest, name) : 1) + Math.floor(length / LIMITS.charactersPerPoint));
  };
}

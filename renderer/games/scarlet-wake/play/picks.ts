import { z } from 'zod';

/** The schema of a draft that is one of what is now on offer. */
export function oneOf<Value>(offered: readonly Value[]): z.ZodType<Value> {
  return z.custom<Value>((value) => offered.some((one) => one === value));
}

export function someOf<Value>(offered: readonly Value[]): z.ZodType<Value[]> {
  return z.array(oneOf(offered));
}

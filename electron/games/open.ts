import { ok, type Result } from '../../shared/result.ts';

/** The offer of a command that has no limits. */
export function open(): Result<Record<string, never>> {
  return ok({});
}

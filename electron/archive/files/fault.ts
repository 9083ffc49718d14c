import { messageOf } from '../../../shared/result.ts';
import { kindOf } from '../../store/trouble.ts';
import { MAX_RATIO } from './limits.ts';

/** Its message follows the file's name: "is cut short". */
export class Fault extends Error {}

export const CUT_SHORT = 'is cut short. Copy or download it again';
export const UNPACKS_TOO_FAR = `unpacks to over ${MAX_RATIO} times its size, so it is mostly filler. If you trust it, unpack it yourself and import that`;

export function reasonFor(name: string, error: unknown): string {
  if (error instanceof Fault) return `${name} ${error.message}.`;
  if (kindOf(error) === 'newer') {
    return `${name} was saved by a newer Seriphin (${messageOf(error)}). Update Seriphin to import it.`;
  }
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (code === 'Z_BUF_ERROR') return `${name} ${CUT_SHORT}.`;
  if (code.startsWith('Z_')) return `${name} is damaged, and cannot be unpacked: ${messageOf(error)}.`;
  if (error instanceof DOMException) return `${name} could not be read.`;
  return `${name} is damaged. ${messageOf(error)}.`;
}

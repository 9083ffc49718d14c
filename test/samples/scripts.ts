import { SAMPLE_EVENING } from './evening/evening.ts';
import { SAMPLE_WAKE } from './wake/wake.ts';
import { SAMPLE_WAR } from './war.ts';

export const SCRIPTS = [SAMPLE_EVENING, SAMPLE_WAR, SAMPLE_WAKE];

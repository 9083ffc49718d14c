import { SAMPLE_WAKE } from './wake/wake.ts';
import { SAMPLE_WAR } from './war.ts';

export const SCRIPTS = [SAMPLE_WAR, SAMPLE_WAKE];

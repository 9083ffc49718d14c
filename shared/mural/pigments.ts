import { z } from 'zod';

export const colorSchema = z.string().regex(/^#[0-9a-f]{6}$/, 'Expected a colour such as #2b1a12');

export const PIGMENTS = {
  soot: '#2b1a12',
  redOchre: '#96281b',
  woad: '#1f4b66',
  yellowOchre: '#a9701c',
  greenEarth: '#4d6234',
  bone: '#f4e9d2',
} as const;

export const INKS = {
  black: '#141214',
  scarlet: '#d0121f',
  blood: '#780a14',
  smoke: '#5c585a',
  ash: '#b9b4b0',
  white: '#f7f4ee',
} as const;

import type { Raster } from './formats.ts';

export interface Preset {
  name: string;
  /** Its limits, for a player to read. */
  note: string;
  bytes: number;
  /** The longest side worth sending. */
  side: number;
  /** What to try when no format is asked for, from the most faithful to the most compact. */
  formats: Raster[];
  takesSvg: boolean;
  /** Whether it would paint over what is transparent. */
  flattens?: boolean;
  /** Whether it takes photos and patterns out of an SVG. */
  stripsSvg?: boolean;
  /** A PNG of this many bytes may be turned into a JPEG there. */
  flattensPngFrom?: number;
  /** A file over `bytes` is still taken, up to this size, but is shrunk to this width. */
  shrinks?: { bytes: number; width: number };
}

export const PRESET_IDS = ['phpbb', 'discourse', 'bluesky', 'discord', 'print'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** Each site's default limits. */
export const PRESETS: Record<PresetId, Preset> = {
  phpbb: {
    name: 'phpBB',
    note: 'phpBB takes 256 KiB a file.',
    bytes: 256 * 1_024,
    side: 2_400,
    // Not every board takes WebP.
    formats: ['png', 'jpeg'],
    takesSvg: false,
  },
  discourse: {
    name: 'Discourse',
    note: 'Discourse takes 10 MiB, but shrinks what is over 512 KiB to 1,920 px.',
    bytes: 512 * 1_024,
    side: 3_200,
    formats: ['png', 'jpeg', 'webp'],
    takesSvg: true,
    stripsSvg: true,
    flattensPngFrom: 75_000,
    shrinks: { bytes: 10 * 1_024 ** 2, width: 1_920 },
  },
  bluesky: {
    name: 'Bluesky',
    note: 'Bluesky takes 2 MB and 4,000 px a side, with no transparency.',
    bytes: 2_000_000,
    side: 4_000,
    formats: ['png', 'jpeg', 'webp'],
    takesSvg: false,
    flattens: true,
  },
  discord: {
    name: 'Discord',
    note: '10 MB suits Discord, Mastodon and Reddit, and 4,096 px suits XenForo.',
    bytes: 10_000_000,
    side: 4_096,
    formats: ['png', 'jpeg', 'webp'],
    takesSvg: false,
  },
  print: {
    name: 'Print',
    note: 'The length of A2 at 300 dots an inch.',
    bytes: Infinity,
    side: 7_016,
    formats: ['png'],
    takesSvg: true,
  },
};

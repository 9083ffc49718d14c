import { clamp } from '../../../shared/mural/geometry.ts';
import { changeSettings, SIZE_LIMITS, type Sized, useSettings } from '../easel/settings.ts';

export function setSize(tool: Sized, size: number): void {
  const { min, max } = SIZE_LIMITS[tool];
  changeSettings({ [tool]: clamp(Math.round(size * 10) / 10, min, max) });
}

export function scaleSize(tool: Sized | undefined, by: number): void {
  if (tool) setSize(tool, useSettings.getState()[tool] * by);
}

/** A slider's travel, from 0 to 100, is logarithmic: fine sizes need the finer control. */
export function sizeAt(tool: Sized, travel: number): number {
  const { min, max } = SIZE_LIMITS[tool];
  return min * (max / min) ** (travel / 100);
}

export function travelOf(tool: Sized, size: number): number {
  const { min, max } = SIZE_LIMITS[tool];
  return (100 * Math.log(size / min)) / Math.log(max / min);
}

export function sizeInWords(size: number): string {
  return String(size < 10 ? size : Math.round(size));
}

/** The campaigns that a new data folder starts with. */
export const SAMPLE_IDS = { war: 'sample', wake: 'sample-wake' };

export function isSample(campaign: string): boolean {
  return Object.values(SAMPLE_IDS).includes(campaign);
}

import { create } from 'zustand';
import type { Mark } from '../../../shared/mural/marks.ts';

/** The selection bar asks here for Share, which belongs to the screen round the mural. */
export const useToExport = create<{ marks: Mark[] | null }>(() => ({ marks: null }));

import { create } from 'zustand';
import type { Place, Trouble } from '../../../shared/protocol/recovery.ts';
import { routeAt } from '../../../shared/route.ts';
import { onNotice } from '../../connection/connection.ts';
import { toast } from '../../ui/toasts.tsx';

/** With `isOpen`, the store works but its last backup failed. */
export const useTrouble = create<{ trouble: Trouble | null; isOpen: boolean }>(() => ({ trouble: null, isOpen: true }));

// These come as the page connects, before anything is shown.
onNotice((notice) => {
  if (notice.type === 'remark') toast(notice.text);
  if (notice.type !== 'trouble') return;
  const { trouble, isOpen } = notice;
  const isNews = trouble && isOpen && trouble.reason !== useTrouble.getState().trouble?.reason;
  // Home has a banner for it, and the display is not the host's to read.
  if (isNews && ['table', 'campaign'].includes(routeAt(location.hash).screen)) toast(trouble.reason);
  useTrouble.setState({ trouble, isOpen });
});

export async function showPlace(place: Place): Promise<void> {
  const shown = await window.seriphin?.keeping.show(place);
  if (shown) toast(shown.ok ? shown.value : shown.reason);
}

import { addressOf } from '../../shared/route.ts';
import { toast } from '../ui/toasts.tsx';

/** A second window in the app, and a second tab in a browser. */
export async function openDisplay(campaign: string): Promise<void> {
  const opened = await window.seriphin?.openDisplay(campaign);
  if (opened?.ok === false) toast(opened.reason);
  if (!opened && !window.open(addressOf({ screen: 'display', campaign }), 'seriphin-display')) {
    toast('The browser blocked the new tab. Allow pop-ups for this page, and try again.');
  }
}

import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSeated } from './seated.tsx';

/** Tells the host that a device holds this seat. */
export function DeviceMark({ seat }: { seat: number }): ReactNode {
  const { viewer, devices } = useSeated();
  const device = devices.find((one) => one.seat === seat);
  if (!device || viewer !== 'host') return null;
  const [Icon, words] = device.connected ? [Wifi, 'On a device'] : [WifiOff, 'Its device is not connected'];
  return <Icon size={14} role="img" aria-label={words} className={device.connected ? 'muted' : 'warning'} />;
}

import type { ReactElement } from 'react';

/** Safari throws when it blocks all cookies, and the browser inside some apps has no storage at all. */
export function hasStorage(): boolean {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** Such a device could keep neither its seat nor its unsent strokes. */
export function NoStorage(): ReactElement {
  return (
    <main className="join stack">
      <p className="join-brand">Seriphin</p>
      <p className="warning">
        This browser will not let the page remember its seat. Allow cookies and site data and then reload, or open this
        address in another browser.
      </p>
    </main>
  );
}

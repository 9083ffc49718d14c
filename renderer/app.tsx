import type { ReactElement } from 'react';
import { Toasts } from './ui/toasts.tsx';

export function App(): ReactElement {
  return (
    <>
      <h1>Seriphin</h1>
      <Toasts />
    </>
  );
}

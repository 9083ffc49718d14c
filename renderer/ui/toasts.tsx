import type { ReactElement } from 'react';
import { create } from 'zustand';

const useToast = create<{ message: string | null }>(() => ({ message: null }));
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a message for long enough to read it. */
export function toast(message: string): void {
  clearTimeout(timer);
  useToast.setState({ message });
  timer = setTimeout(() => useToast.setState({ message: null }), 3_000 + message.length * 60);
}

export function Toasts(): ReactElement {
  const message = useToast((state) => state.message);
  return (
    <div className="toasts" role="alert" aria-live="assertive">
      {message && <p className="toast">{message}</p>}
    </div>
  );
}

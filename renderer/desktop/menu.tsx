import { Menu } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '../ui/button.tsx';

const SELECTOR = '.menu-button';

/** macOS has its own bar, and a browser has no menus of ours. */
const hasHiddenBar = window.seriphin !== undefined && !navigator.userAgent.includes('Macintosh');

function showMenu(): void {
  const { left, bottom } = document.querySelector(SELECTOR)?.getBoundingClientRect() ?? { left: 0, bottom: 0 };
  void window.seriphin?.showMenu({ x: Math.max(0, left), y: Math.max(0, bottom) });
}

export function showMenuOnF10({ key, shiftKey }: KeyboardEvent): void {
  if (hasHiddenBar && key === 'F10' && !shiftKey) showMenu();
}

/** Stands in for the menu bar where that is hidden. */
export function MenuButton(): ReactElement | null {
  if (!hasHiddenBar) return null;
  return (
    <IconButton
      icon={Menu}
      label="Menu"
      keys="F10"
      className={SELECTOR.slice(1)}
      aria-haspopup="menu"
      // The Edit menu acts on whatever has the focus.
      onMouseDown={(event) => event.preventDefault()}
      onClick={showMenu}
    />
  );
}

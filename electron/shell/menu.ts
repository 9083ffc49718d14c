import { app, Menu, type MenuItemConstructorOptions } from 'electron';

/** There is no page zoom and no reload: those keys and gestures belong to the mural. */
export function installMenu(): void {
  const view: MenuItemConstructorOptions = {
    label: 'View',
    submenu: [{ role: 'togglefullscreen' }, ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const])],
  };
  // Text fields on macOS need the Edit menu for their keys. There the page hears a key before the menu does.
  const menus: MenuItemConstructorOptions[] =
    process.platform === 'darwin'
      ? [{ role: 'appMenu' }, { role: 'editMenu' }, view, { role: 'windowMenu' }]
      : [{ role: 'fileMenu' }, view];
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}

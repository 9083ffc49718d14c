import { app, BrowserWindow } from 'electron';

const [width, height] = app.commandLine.getSwitchValue('window-size').split('x').map(Number);

app.whenReady().then(() => {
  const window = new BrowserWindow({ webPreferences: { sandbox: true, spellcheck: false } });
  window.setMenuBarVisibility(false);
  window.setContentSize(width, height);
  window.center();
  // A refused request is an error in the page, which fails the run.
  window.webContents.session.webRequest.onBeforeRequest({ urls: ['*://*/*'] }, (_, answer) => answer({ cancel: true }));
  window.loadFile('dist/index.html');
});

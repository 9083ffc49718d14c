const { app, BrowserWindow, Menu } = require('electron');

const [width, height] = app.commandLine.getSwitchValue('window-size').split('x').map(Number);

app.setPath('userData', process.env.SERIPHIN_HOME);
Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  const window = new BrowserWindow({ width, height, useContentSize: true, webPreferences: { spellcheck: false } });
  window.loadURL('data:text/html,Empty');
});

/** Hands the main process one end of a message port: a connection that lasts as long as the page. */
export const CONNECT = 'seriphin:connect';
export const SAVE_FILE = 'seriphin:save-file';
export const SAVE_FOLDER = 'seriphin:save-folder';
export const PRINT_PDF = 'seriphin:print-pdf';
export const READ_PICTURE = 'seriphin:read-picture';
export const OPEN_DISPLAY = 'seriphin:open-display';
export const SHOW_MENU = 'seriphin:show-menu';
export const TAKE_MENU_ACTIONS = 'seriphin:take-orders';
export const LIST_BACKUPS = 'seriphin:list-backups';
export const RESTORE_BACKUP = 'seriphin:restore-backup';
export const RETRY_OPENING = 'seriphin:retry-opening';
export const SHOW_PLACE = 'seriphin:show-place';
/** The one channel from the main process to the page. */
export const MENU_ACTION = 'seriphin:order';

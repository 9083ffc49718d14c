/** Hands the main process one end of a message port: a connection that lasts as long as the page. */
export const CONNECT = 'seriphin:connect';
export const SAVE_FILE = 'seriphin:save-file';
export const SAVE_FOLDER = 'seriphin:save-folder';
export const PRINT_PDF = 'seriphin:print-pdf';
export const READ_PICTURE = 'seriphin:read-picture';
export const OPEN_DISPLAY = 'seriphin:open-display';

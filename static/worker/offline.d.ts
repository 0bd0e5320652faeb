/** The server declares this above the worker's script; see crumble/web/routes/install.py. */
declare const OFFLINE: { version: string; page: string; files: string[] };

/** The server declares this above the worker's script; see crumble/web/routes/home_screen.py. */
declare const OFFLINE: { version: string; base: string; page: string; headers: HeadersInit; files: string[] };

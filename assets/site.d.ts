// What the build defines for the scripts in this folder.

declare const SITE: {
  /** The address of each file that the app asks for by name. */
  files: Record<string, string>;
  /** The names of the games. An empty address opens the first. */
  games: string[];
  /** What is said in English before the app is live. */
  said: Shell;
  name: string;
  /** The start of every key that the site stores. */
  prefix: string;
  /** The language of a player whose browser has none of those on offer. */
  language: string;
  offered: string[];
  isOneFile: boolean;
  hasOfflineCopy: boolean;
  publicAddress: string | undefined;
};

/** What is said and painted before the app is live. The English boards are in the page. */
type Shell = {
  /** The messages that begin with `failure-`, by the rest of their names. */
  failures: Record<string, string>;
  /** What each clue of Numbers is called. */
  clues: Record<string, string>;
  boards?: Record<string, string>;
};

/** The offline copy: its version, each file's integrity hash, and the languages that are fetched. */
declare const RELEASE: { version: string; files: Record<string, string>; languages: string[] };

declare function wasm_bindgen(options: { module_or_path: unknown }): Promise<unknown>;

declare namespace wasm_bindgen {
  /** In the worker: answers one request. */
  function answer(request: Uint8Array): Uint8Array | undefined;
}

/** Returns the glue of `src/bin/scorer.rs`. */
declare function scorer(): {
  (options: { module_or_path: unknown }): Promise<unknown>;
  score(
    hash: string,
    today: string,
    guesses: string,
    language: string,
    words: string,
  ): string | undefined;
};

/** Something that was entered before the app was live: a key, or all that the row came to hold. */
type Entered = { key?: string; row?: string };

interface Window {
  /** What `src/bin/app/browser/host.rs` calls. */
  hunch: {
    start(): { hash: string; entered: Entered[] }[];
    crashed(cause: string): void;
    update(): void;
    checkOfflineCopy(): void;
    matchTitleBar(): void;
    play(pitches: Uint32Array): void;
    needsNoInstall(): boolean;
    canInstall(): boolean;
    install(): void;
    stopCoach(): void;
    text(name: string): Promise<string>;
    takeEarly(name: string): string | undefined;
    firstLanguage(): string | undefined;
    region(): string | undefined;
    ask(message: Uint8Array): void;
    publicAddress(): string | undefined;
    file(name: string): string | undefined;
  };
}

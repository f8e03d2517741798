// What the build defines for the scripts in this folder.

declare const SITE: {
  /** The address of each file that the app asks for by name. */
  files: Record<string, string>;
  isOneFile: boolean;
  publicAddress: string | undefined;
};

/** The offline copy: its version, and the integrity hash of each of its files. */
declare const RELEASE: { version: string; files: Record<string, string> };

declare function wasm_bindgen(options: { module_or_path: unknown }): Promise<unknown>;

declare namespace wasm_bindgen {
  /** In the worker: answers one request. */
  function answer(request: Uint8Array): Uint8Array | undefined;
}

interface Window {
  /** What `src/bin/app/browser/host.rs` calls. */
  hunch: {
    start(): string[];
    crashed(cause: string): void;
    update(): void;
    text(name: string): Promise<string>;
    ask(message: Uint8Array): void;
    publicAddress(): string | undefined;
    file(name: string): string;
  };
}

/** What wasm-bindgen's glue shares with `boot/app.js`: the app's exports, and more imports. */
declare const link: { exports: WebAssembly.Exports; placeholder: object };

// Runs the coach. The build puts this after wasm-bindgen's glue. The first message is the address
// of the coach's wasm, and each later one is a request. A reply of null means that it has failed.

/** @type {Promise<unknown> | undefined} */
let loading;

onmessage = async ({ data }) => {
  try {
    await (loading ??= wasm_bindgen({ module_or_path: data }));
    const reply = typeof data === "string" ? undefined : wasm_bindgen.answer(data);
    if (reply) postMessage(reply);
  } catch {
    postMessage(null);
  }
};

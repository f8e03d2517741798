// Reads the size of WebAssembly memory through Chromium's debugging protocol.

/** @typedef {Pick<import("@playwright/test").CDPSession, "send">} Session */

/**
 * Returns the size in bytes of every WebAssembly memory in a worker.
 * @param {Session} session
 * @returns {Promise<number>}
 */
export async function wasmBytes(session) {
  const expression = "WebAssembly.Memory.prototype";
  const prototype = (await session.send("Runtime.evaluate", { expression })).result;
  const prototypeObjectId = prototype.objectId ?? "";
  const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId });
  const { result } = await session.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.reduce((n, m) => n + m.buffer.byteLength, 0) }",
  });
  return result.value;
}

/**
 * Returns a session with a page's running worker. Playwright has none, so the page's relays it.
 * @param {import("./browser.js").Page} page
 * @returns {Promise<Session>}
 */
export async function workerSession(page) {
  const relay = await page.context().newCDPSession(page);
  const { targetInfos } = await relay.send("Target.getTargets");
  const worker = targetInfos.find(({ url }) => url === page.workers()[0]?.url());
  if (!worker) throw new Error("The page has no worker.");
  const { sessionId } = await relay.send("Target.attachToTarget", { targetId: worker.targetId });
  let id = 0;
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        relay.on("Target.receivedMessageFromTarget", ({ message }) => {
          const reply = JSON.parse(message);
          if (reply.id === id) resolve(reply.result);
        });
        const message = JSON.stringify({ id: ++id, method, params });
        relay.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      }),
  };
}

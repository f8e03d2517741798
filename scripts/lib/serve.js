// Serves dist/ on PORT, or on 8080, or on any free port if that one is taken.

import { serve } from "./server.js";

const port = Number(process.env.PORT ?? 8080);
const site = await serve("dist", { port }).catch(() => serve("dist"));
console.log(`Hunch is at ${site.url}`);

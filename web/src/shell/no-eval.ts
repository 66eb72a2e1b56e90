// zod tries `new Function` unless told not to, and the content security policy reports that as an error.
// This is `z.config({ jitless: true })` without loading zod. Import it first in a page or a worker.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

#!/usr/bin/env node
if (Number.parseInt(process.versions.node) < 26) {
  console.error(`error: Jev Arena needs Node 26 or later, and this is ${process.version}. Update Node.`);
  process.exit(2);
}
require('node:module').enableCompileCache();
require('../dist/cli/main.cjs');

// The generator on its own: the package's main entry would pull in Node's crypto.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}

import { unescape } from 'node:querystring';
import { printable } from '@jev-arena/document';
import type { Endpoint } from './endpoint.ts';
import { isShallow } from './json.ts';

const HIDDEN = '[hidden]';
/** A shorter secret, such as a local server's dummy key, is hidden only where it stands as a word. */
const DISTINCT_LENGTH = 8;
const LEAST_LENGTH = 3;

/** What proves who we are to one endpoint, and the means to keep it out of everything else. */
export class Secrets {
  readonly authorization: string | undefined;
  private readonly pattern: RegExp;

  constructor({ url: address, key }: Endpoint) {
    const url = new URL(address);
    const [user, password] = [url.username, url.password].map((part) => unescape(part));
    const basic = user || password ? Buffer.from(`${user}:${password}`).toString('base64') : '';
    this.authorization = key ? `Bearer ${key}` : basic ? `Basic ${basic}` : undefined;
    const query = [...url.searchParams].map(([name, value]) => value || name);
    const forms = [key ?? '', basic, user, password, url.password, url.search.slice(1), ...query]
      .filter((secret) => secret.length >= LEAST_LENGTH)
      .flatMap((secret) => [secret, encodeURIComponent(secret), secret.replaceAll('/', '\\/')])
      .sort((a, b) => b.length - a.length)
      .map((form) => {
        const literal = RegExp.escape(form);
        return form.length < DISTINCT_LENGTH ? `(?<![\\w-])${literal}(?![\\w-])` : literal;
      });
    // Some servers quote only the start of a key, or star out its middle.
    const start = key && key.length > 12 ? [`${RegExp.escape(key.slice(0, 8))}[\\w*-]*`] : [];
    this.pattern = new RegExp([...forms, ...start].join('|') || '(?!)', 'g');
  }

  scrub(text: string): string {
    return text.replace(this.pattern, HIDDEN);
  }

  /** A server's words, fit for a terminal, a page or a replay. */
  show(text: string, length: number): string {
    const line = printable(
      this.scrub(text)
        .slice(0, 4 * length)
        .replace(/\s+/g, ' ')
        .trim(),
    );
    return line.length > length ? `${line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : line;
  }

  /** A response body for the log: JSON where it is and can be written out again, else text. */
  scrubBody(json: unknown, text: string): unknown {
    if (!isShallow(json)) return this.scrub(text);
    try {
      // Written out again, so that no escape in the server's own spelling hides a key.
      return JSON.parse(this.scrub(JSON.stringify(json)));
    } catch {
      return this.scrub(text);
    }
  }
}

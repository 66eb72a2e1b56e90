const PLAIN = /^[ -~]*$/;

// Invisible characters that emoji and some scripts are spelled with, where they do that job.
const SPELLING = [
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}`,
  String.raw`(?<=[\p{Extended_Pictographic}\p{Ideographic}])[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]`,
  String.raw`[#*0-9]\uFE0F\u20E3`,
  String.raw`(?<=\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?)\u200D(?=\p{Extended_Pictographic})`,
  String.raw`(?<=[\u0620-\u0DFF\u1000-\u109F\u1780-\u18AF])[\u200C\u200D]`,
  String.raw`(?<=[\u1820-\u18AF])[\u180B-\u180F]`,
].join('|');
const HIDDEN = String.raw`[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800\uFFF9-\uFFFB]`;

// Built on first use: Unicode classes are slow to compile, and most text is plain.
let suspects: RegExp | undefined;

/** Makes any text safe for one line of a terminal, by escaping control and invisible characters. */
export function printable(text: string): string {
  if (PLAIN.test(text)) return text;
  suspects ??= new RegExp(`${SPELLING}|(${HIDDEN})`, 'gu');
  return text.replace(suspects, (match: string, hidden?: string) => (hidden ? escape(hidden) : match));
}

function escape(character: string): string {
  if (character === '\n') return '\\n';
  if (character === '\t') return '\\t';
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

const QUOTED_LENGTH = 40;

/** Users' text as a message cites it: printable, short and in quotes. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * QUOTED_LENGTH))
    .slice(0, QUOTED_LENGTH)
    .join('');
  return `"${printable(shown)}${shown.length < text.length ? '…' : ''}"`;
}

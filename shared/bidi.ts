// Hebrew or Arabic words turn the words round them about, unless they are isolated.
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;
const ISOLATE = /\u2068[^\p{Bidi_Control}]*\u2069/gu;
const ISOLATE_OR_CONTROL = new RegExp(`(${ISOLATE.source})|\\p{Bidi_Control}`, 'gu');

export const LINE_BREAK = /[\n\r\v\f\u0085\u2028\u2029]/;

function withoutControls(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '');
}

/** A line that can stand among others. One whose names are isolated already runs left to right, and stays as it is. */
export function isolated(line: string): string {
  const plain = line.replace(ISOLATE_OR_CONTROL, '$1');
  return RIGHT_TO_LEFT.test(plain.replace(ISOLATE, '')) ? `\u2068${withoutControls(plain)}\u2069` : plain;
}

/** Gives a function that isolates each of the `typed` texts within our own sentences, and leaves one that stands alone. */
export function isolator(typed: string[]): (sentence: string) => string {
  const whole = new Set(typed.filter((text) => RIGHT_TO_LEFT.test(text)));
  if (whole.size === 0) return (sentence) => sentence;
  // The longest first, since one name may hold another.
  const names = [...whole]
    .flatMap((text) => withoutControls(text).split(LINE_BREAK))
    .filter((line) => RIGHT_TO_LEFT.test(line))
    .sort((a, b) => b.length - a.length);
  const anyName = new RegExp(names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
  return (sentence) => (whole.has(sentence) ? sentence : withoutControls(sentence).replace(anyName, '\u2068$&\u2069'));
}

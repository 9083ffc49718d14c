import { lazy } from '../../lazy.ts';

const graphemes = lazy(() => new Intl.Segmenter());

function lettersOf(text: string): string[] {
  return Array.from(graphemes().segment(text), ({ segment }) => segment);
}

/** The ways to write a name in `most` letters, the easiest to recognise first. */
function formsOf(name: string, most: number): string[] {
  const words = name.split(' ');
  const letters = lettersOf(name);
  const initials = words.map((word) => lettersOf(word)[0]);
  const clipped = (text: string): string =>
    `${lettersOf(text)
      .slice(0, most - 1)
      .join('')}…`;
  const head = Math.floor((most - 1) / 2);
  const parts = words.filter((word) => lettersOf(word).length > 2 && !/^(the|and)$/i.test(word));
  return [
    name,
    ...parts.slice(0, 1),
    ...(words.length <= 3 ? [`${words[0]} ${initials.slice(1).join('')}`.trim()] : []),
    ...parts,
    ...parts.filter((word) => lettersOf(word).length >= most).map(clipped),
    `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - most).join('')}`,
  ].filter((form) => lettersOf(form).length <= most);
}

/** Each name in at most `most` letters, in a form that could stand for none of the others. */
export function shortNames(names: string[], most: number): string[] {
  const forms = names.map((name) => formsOf(name, most));
  return names.map((name, place) => {
    const letters = lettersOf(name);
    if (letters.length <= most) return name;
    const others = new Set(forms.toSpliced(place, 1).flatMap((list) => list.map((form) => form.toLowerCase())));
    const own = forms[place]?.find((form) => !others.has(form.toLowerCase()));
    return own ?? `${letters.slice(0, most - 2).join('')}…${place + 1}`;
  });
}

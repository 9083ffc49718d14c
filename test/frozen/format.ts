import { createHash } from 'node:crypto';
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { headerSchema, rowSchema } from '../../electron/archive/files/format.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { MIGRATIONS } from '../../electron/store/schema.ts';

/** The fields by which the members of a union differ, so that their order does not matter. */
function tagOf({ properties = {} }) {
  return Object.values(properties)
    .flatMap((field) => field.const ?? [])
    .join(' ');
}

/** One line for each value that a JSON Schema allows somewhere. */
function linesOf(path: string, schema): string[] {
  const { $schema, properties, required = [], items, prefixItems = [], oneOf = [], anyOf = [], ...own } = schema;
  const rules = Object.entries(own).map(([name, rule]) => `${name}=${JSON.stringify(rule)}`);
  return [
    ...(rules.length > 0 && !properties ? [`${path} ${rules.sort().join(' ')}`] : []),
    ...Object.entries(properties ?? {}).flatMap(([key, field]) =>
      linesOf(`${path}.${key}${required.includes(key) ? '' : '?'}`, field),
    ),
    ...(items ? linesOf(`${path}[]`, items) : []),
    ...prefixItems.flatMap((item, index) => linesOf(`${path}[${index}]`, item)),
    ...[...oneOf, ...anyOf].flatMap((member) => linesOf(tagOf(member) ? `${path}(${tagOf(member)})` : path, member)),
  ];
}

const shapeOf = (name: string, schema: z.ZodType) =>
  linesOf(name, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));

/** All that this build may store, a line a field. A campaign file's rows hold every mark, change and sheet. */
export function describeFormat(): string {
  const games = join(import.meta.dirname, '../../electron/games');
  const lines = [
    ...MIGRATIONS.map((sql, index) => `migration ${index + 1} ${createHash('sha256').update(sql).digest('hex')}`),
    ...shapeOf('header', headerSchema),
    ...shapeOf('row', rowSchema),
    ...[...GAMES].flatMap(([id, game]) => [
      `game ${id}`,
      ...shapeOf(`${id} setup`, game.setupSchema),
      ...shapeOf(`${id} event`, game.eventSchema),
    ]),
    ...globSync('*/layouts/*-[0-9]*', { cwd: games }).map((folder) => `layout ${folder.replaceAll('\\', '/')}`),
  ];
  // Zod spells out the bounds of every integer.
  const brief = lines.map((line) => line.replace(/ m..imum=-?9007199254740991/g, ''));
  return `${[...new Set(brief)].sort().join('\n')}\n`;
}

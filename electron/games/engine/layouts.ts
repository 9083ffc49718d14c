import type { z } from 'zod';
import type { LayoutId } from '../../../shared/games/common/layout-id.ts';
import { newerIssue } from '../../../shared/result.ts';
import { ensure } from './ensure.ts';
import type { Chance } from './game.ts';

/** A set-up, or a state made from one. */
type LaidOut = { layout?: LayoutId };

interface LayoutTable<Layout> {
  of(campaign: LaidOut): Layout;
  /** A new campaign takes the last row, unless its set-up names another, and a seed of its own. */
  withLayout<Setup extends LaidOut>(setup: Setup, chance: Chance): Setup;
  /** Refines a set-up's schema, so that a layout which is not in the table is refused. */
  check(setup: LaidOut, context: z.RefinementCtx): void;
}

/** Campaigns that name no layout have the first row, so new rows go at the end. */
export function layoutTable<Layout extends LayoutId>(rows: Layout[]): LayoutTable<Layout> {
  const find = ({ layout }: LaidOut): Layout | undefined =>
    layout ? rows.find(({ name, version }) => name === layout.name && version === layout.version) : rows[0];
  return {
    of: (campaign) => ensure(find(campaign), 'such layout'),
    withLayout(setup, chance) {
      const { name, version } = ensure(rows.at(-1), 'layout');
      return { ...setup, layout: { seed: chance(2 ** 31), ...(setup.layout ?? { name, version }) } };
    },
    check({ layout }, context) {
      if (layout && !find({ layout }))
        context.addIssue(newerIssue(`layout "${layout.name}", version ${layout.version}`));
    },
  };
}

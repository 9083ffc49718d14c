import type { ReactElement } from 'react';
import { STAGES, type View } from '../../../shared/games/scarlet-wake/view.ts';
import type { TableView } from '../../../shared/protocol/table.ts';

export function Onlook({ table }: { table: TableView }): ReactElement {
  return (
    <section className="onlook-news" aria-label="What happens now">
      <h2>{STAGES[(table.view as View).stage]}</h2>
    </section>
  );
}

import { type FormEvent, type ReactElement, useRef, useState } from 'react';
import { traitPointsOf } from '../../../../shared/games/scarlet-wake/traits.ts';
import { sum } from '../../../../shared/sum.ts';
import { counted } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Likeness } from '../portraits/likeness.tsx';
import { Portraits, sittersAt } from '../portraits/portraits.tsx';
import { useWake } from '../wake.ts';
import { BossPage, type Source } from './boss-page.tsx';
import { Budgets } from './budgets.tsx';
import { type Drafts, isPart, PAGES, type Page, pageName } from './drafts.ts';
import { ListPage } from './list-page.tsx';
import { PcPage } from './pc-page.tsx';

/** The pages that the button at the foot goes through. The portraits are there for whoever wants them. */
const NEEDED = PAGES.filter((page) => page !== 'portraits');

interface MakerProps {
  drafts: Drafts;
  page: Page;
  /** With none, it closes. */
  onShow(page: Page | undefined): void;
}

function tabOf({ sheet, pc, list }: Drafts, page: Page): { mark: string; title: string; detail: string } {
  if (page === 'pc') return { mark: 'PC', title: pc.name || 'Your avenger', detail: counted(sheet.points, 'point') };
  if (page === 'list') return { mark: 'List', title: 'Five to hunt', detail: `By the ${sheet.method} method` };
  if (page === 'portraits') return { mark: 'Art', title: 'Portraits', detail: 'Deal again, or change' };
  const boss = list.find(({ place }) => place === page);
  const detail = boss
    ? `${counted(traitPointsOf(boss.scores), 'point')}, ${counted(sum(boss.ranks), 'Peon')}`
    : 'Nobody yet';
  return { mark: String(page), title: boss?.name || `Boss ${page}`, detail };
}

function onwardTo(next: Page | undefined, saves: boolean): string {
  if (next === undefined) return saves ? 'Save and close' : 'Done';
  return `${saves ? 'Save, and on' : 'On'} to ${pageName(next)}`;
}

/** One player's PC and List, a page at a time. Leaving a page saves it. */
export function Maker({ drafts, page, onShow }: MakerProps): ReactElement {
  const { seat, sheet } = drafts;
  const { view } = useWake();
  const [source, setSource] = useState<Source>('made');
  const shown = useRef<HTMLFieldSetElement>(null);
  const next = page === 'portraits' ? undefined : NEEDED[NEEDED.indexOf(page) + 1];
  const tabs = sheet.may['change-portrait'] ? PAGES : NEEDED;
  const sitters = sittersAt(view, seat);
  const isUnsaved = (one: Page): boolean => isPart(one) && drafts.isChanged(one);
  // Someone who only looks at the Bosses to be had has made none.
  const saves = isPart(page) && (source === 'made' || isUnsaved(page));

  function show(other: Page | undefined): void {
    onShow(other);
    setSource('made');
    shown.current?.focus({ preventScroll: true });
    shown.current?.closest('.dialog')?.scrollTo({ top: 0 });
  }

  /** What is not saved, or not yet, stays as a draft, so nobody is held on a page. */
  function leave(other?: Page): void {
    if (isPart(page) && isUnsaved(page)) void drafts.save(page);
    show(other);
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const isSaved = !saves || (await drafts.save(page));
    // Through a dropped connection the answer may come when another page is open.
    if (isSaved && shown.current?.ariaLabel === pageName(page)) show(next);
  }

  return (
    <Dialog title={`${sheet.player}’s PC and List`} wide open onOpenChange={() => leave()}>
      <form className="maker wake" onSubmit={submit}>
        <nav className="maker-tabs" aria-label="The PC and the List">
          {tabs.map((one) => {
            const { mark, title, detail } = tabOf(drafts, one);
            const sitter = sitters.find(({ place }) => place === (one === 'pc' ? 0 : one));
            return (
              <Button
                key={one}
                look="quiet"
                aria-current={one === page}
                data-unsaved={isUnsaved(one)}
                onClick={() => leave(one)}
              >
                <b>{mark}</b>{' '}
                <span>
                  <bdi>{title}</bdi> <small>{isUnsaved(one) ? 'Not saved yet' : detail}</small>
                </span>
                {sitter && <Likeness parts={sitter.parts} place={sitter.place} />}
              </Button>
            );
          })}
        </nav>
        <fieldset className="maker-page" ref={shown} tabIndex={-1} aria-label={pageName(page)}>
          {page === 'pc' && <PcPage drafts={drafts} />}
          {page === 'list' && <ListPage drafts={drafts} />}
          {page === 'portraits' && <Portraits seat={seat} />}
          {typeof page === 'number' && (
            <BossPage key={page} drafts={drafts} place={page} source={source} setSource={setSource} />
          )}
        </fieldset>
        <footer className="maker-foot">
          {page !== 'portraits' && <Budgets drafts={drafts} page={page} />}
          <div className="row">
            {isPart(page) && isUnsaved(page) && (
              <Button look="quiet" onClick={() => drafts.discard(page)}>
                Discard changes
              </Button>
            )}
            <Button type="submit" look="primary">
              {onwardTo(next, saves)}
            </Button>
          </div>
        </footer>
      </form>
    </Dialog>
  );
}

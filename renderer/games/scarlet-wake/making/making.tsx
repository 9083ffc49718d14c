import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import type { Sheet } from '../../../../shared/games/scarlet-wake/view.ts';
import { listed } from '../../../../shared/words.ts';
import { Button } from '../../../ui/button.tsx';
import { useDraft } from '../../../ui/draft.tsx';
import { Hint, Option, Title } from '../../common/parts.tsx';
import { useWake } from '../wake.ts';
import { Begin } from './begin.tsx';
import { PAGES, type Page, type Part, pageName, useDrafts, useUnsaved } from './drafts.ts';
import { Fill } from './fill.tsx';
import { Maker } from './maker.tsx';
import './making.css';
import './pages.css';

function progressOf({ name, list, faults: [first, ...more] }: Sheet, unsaved: Part[]): string {
  if (unsaved.length > 0) return `Not saved yet: ${listed(unsaved.map(pageName))}.`;
  if (!first) return `${name} is ready.`;
  if (list.every((boss) => boss === null)) return name ? `${name} needs a List.` : 'Needs a PC and a List.';
  return more.length > 0 ? `${first} (And ${more.length} more.)` : first;
}

function AtHost({ onOpen }: { onOpen(seat: number): void }): ReactElement {
  const { view } = useWake();
  const unsavedOf = useUnsaved();
  const isReady = !!view.may['begin-evening'];
  return (
    <>
      <Title>{isReady ? 'Everyone is ready' : 'Make the avengers'}</Title>
      <Hint>
        {isReady
          ? 'Anyone may still change their PC or List before play begins.'
          : 'Each player makes a character, their PC, and a List of five Bosses to hunt. Choose a name below, or use Invite to work on phones.'}
      </Hint>
      {isReady ? <Begin /> : <Fill />}
      <div className="play-options">
        {view.seats.map((sheet, seat) => (
          <Option
            key={sheet.player}
            title={
              <>
                {sheet.player} {sheet.faults.length === 0 && <Check className="maker-ready" size={16} aria-hidden />}
              </>
            }
            detail={progressOf(sheet, unsavedOf(seat))}
            onClick={() => onOpen(seat)}
          />
        ))}
      </div>
      {!isReady && <Hint>Play cannot begin yet. {view.mayNot['begin-evening']}</Hint>}
    </>
  );
}

function OnDevice({ onOpen }: { onOpen(seat: number): void }): ReactElement {
  const { view, viewer } = useWake();
  const unsavedOf = useUnsaved();
  const late = view.seats
    .filter(({ faults }, seat) => faults.length > 0 && seat !== viewer)
    .map(({ player }) => player);
  const waiting = late.length > 0 ? `Waiting for ${listed(late)}` : 'Waiting for the host to begin';
  const sheet = typeof viewer === 'number' && view.seats[viewer];
  if (!sheet) return <Title>{waiting}</Title>;
  const isReady = sheet.faults.length === 0;
  return (
    <>
      <Title>{isReady ? waiting : 'Make your avenger'}</Title>
      <Hint>
        {sheet.name || unsavedOf(viewer).length > 0
          ? progressOf(sheet, unsavedOf(viewer))
          : 'You need a PC, and a List of the five Bosses who wronged them.'}
      </Hint>
      <Button look={isReady ? 'plain' : 'primary'} onClick={() => onOpen(viewer)}>
        {isReady ? 'Change' : 'Make'} my PC and List
      </Button>
      {!isReady && <Fill />}
    </>
  );
}

interface PagesProps {
  seat: number;
  sheet: Sheet;
  /** The one that is open. */
  page: Page | undefined;
  onShow(page: Page | undefined): void;
}

/** Holds a seat's drafts whether or not its pages are open. */
function Pages({ seat, sheet, page, onShow }: PagesProps): ReactNode {
  const drafts = useDrafts(seat, sheet);
  return page !== undefined && <Maker drafts={drafts} page={page} onShow={onShow} />;
}

/** The page goes by its number, since words in a draft count as unsent. */
const openedSchema = z.object({ seat: z.int(), page: z.int() }).nullable();

/** The prompt of the making, on every screen. */
export function Making(): ReactElement {
  const { view, viewer } = useWake();
  const [opened, setOpened] = useDraft('open page', null, openedSchema);
  const show = (seat: number, page: Page | undefined): void =>
    setOpened(page === undefined ? null : { seat, page: PAGES.indexOf(page) });

  function open(seat: number): void {
    const sheet = view.seats[seat];
    show(seat, sheet?.name && sheet.faults.length > 0 ? 'list' : 'pc');
  }

  return (
    <>
      {viewer === 'host' ? <AtHost onOpen={open} /> : <OnDevice onOpen={open} />}
      {[...view.seats.entries()].map(([seat, sheet]) => (
        <Pages
          key={seat}
          seat={seat}
          sheet={sheet}
          page={seat === opened?.seat ? PAGES[opened.page] : undefined}
          onShow={(page) => show(seat, page)}
        />
      ))}
    </>
  );
}

// A step keeps its id, on this device, until the host has answered it. So it is sent again and is never made twice.
import { dequal } from 'dequal';
import { flushSync } from 'react-dom';
import { z } from 'zod';
import { create } from 'zustand';
import { idSchema, newId } from '../../shared/id.ts';
import type { TableView } from '../../shared/protocol/table.ts';
import type { Result } from '../../shared/result.ts';
import { draftsSentWith, restoreDrafts, sentDraftSchema, spendDrafts } from '../ui/draft.tsx';
import { listLocal, writeLocal } from '../ui/local-store.ts';
import { toast } from '../ui/toasts.tsx';
import { call, LOST, onConnected, onNotice } from './connection.ts';

/** How many of a screen's steps bring their forms back when they are undone. */
const FORMS_KEPT = 40;

const moveSchema = z.object({ seat: z.int().nullable(), command: z.unknown() });
const unsentSchema = z.object({
  id: idSchema,
  madeAt: z.number(),
  step: z.int(),
  moves: z.tuple([moveSchema], moveSchema),
  drafts: z.array(sentDraftSchema),
});
type Unsent = z.infer<typeof unsentSchema>;

const formSchema = z.object({ step: z.int(), drafts: z.array(sentDraftSchema), isUndone: z.boolean() });

/** A campaign, and whose screen it is open on. */
export interface Sender {
  campaign: string;
  viewer: string | number;
}

const unsentOf = ({ campaign, viewer }: Sender): string => `unsent/${campaign}/${viewer}/`;
const formsOf = ({ campaign, viewer }: Sender): string => `forms/${campaign}/${viewer}/`;

/** The answers that this page waits for, by the step's id. */
const answers = new Map<string, Promise<Result<null>>>();

/** How many they are. */
export const useUnsentSteps = create(() => 0);

function reconnection(): Promise<void> {
  return new Promise((resolve) => {
    const stop = onConnected(() => {
      stop();
      resolve();
    });
  });
}

function keepForm(sender: Sender, form: z.infer<typeof formSchema>): void {
  writeLocal(formsOf(sender) + form.step, form);
  const forms = listLocal(formsOf(sender), formSchema).sort((a, b) => b.step - a.step);
  for (const { step } of forms.slice(FORMS_KEPT)) writeLocal(formsOf(sender) + step, undefined);
}

async function deliver(sender: Sender, { id, step, moves, drafts }: Unsent): Promise<Result<null>> {
  const [first, ...further] = moves;
  const params = { campaign: sender.campaign, id, step, ...first, further };
  // A step's notice comes just before its answer, and gives its number. One that was made already has no notice.
  let made = step + 1;
  const stop = onNotice((notice) => {
    if (notice.type === 'table' && notice.table.id === sender.campaign) made = notice.table.step;
  });
  let answer = await call('table.play', params);
  if (answer === LOST) toast('That is kept on this device, and will be sent when the connection is back.');
  while (answer === LOST) answer = await reconnection().then(() => call('table.play', params));
  stop();
  answers.delete(id);
  useUnsentSteps.setState(answers.size);
  // The screen catches up with the step first, which shows whose form it closed.
  flushSync(() => writeLocal(unsentOf(sender) + id, undefined));
  const spent = answer.ok ? spendDrafts(drafts) : [];
  if (spent.length > 0) keepForm(sender, { step: made, drafts: spent, isUndone: false });
  if (!answer.ok) toast(answer.reason);
  return answer;
}

function answerTo(sender: Sender, unsent: Unsent): Promise<Result<null>> {
  const answer = answers.get(unsent.id) ?? deliver(sender, unsent);
  answers.set(unsent.id, answer);
  useUnsentSteps.setState(answers.size);
  return answer;
}

/** Sends moves as one step, and shows a refusal. The same moves again, while they wait, are that same step. */
export function sendStep(sender: Sender, step: number, moves: Unsent['moves']): Promise<Result<null>> {
  const waiting = listLocal(unsentOf(sender), unsentSchema).find((unsent) => dequal(unsent.moves, moves));
  const unsent = waiting ?? { id: newId(), madeAt: Date.now(), step, moves, drafts: draftsSentWith(moves) };
  writeLocal(unsentOf(sender) + unsent.id, unsent);
  return answerTo(sender, unsent);
}

/** Sends what an earlier page left unanswered. */
export function resendSteps(sender: Sender): void {
  const left = listLocal(unsentOf(sender), unsentSchema).sort((a, b) => a.madeAt - b.madeAt);
  for (const unsent of left) void answerTo(sender, unsent);
}

/** Fills in the form of each step that was undone, and empties it again if the step is redone. */
export function refillForms(sender: Sender, { undoPlay, redo }: TableView): void {
  for (const form of listLocal(formsOf(sender), formSchema)) {
    const isUndone = redo?.steps.includes(form.step) ?? false;
    if (isUndone === form.isUndone) continue;
    if (isUndone) restoreDrafts(form.drafts);
    else if (undoPlay?.step === form.step) spendDrafts(form.drafts);
    keepForm(sender, { ...form, isUndone });
  }
}

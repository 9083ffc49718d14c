import { z } from 'zod';
import { penPolicySchema } from '../../shared/protocol/guests.ts';
import type { Result } from '../../shared/result.ts';
import { json } from './rows.ts';
import type { Store } from './store.ts';

const passSchema = z.object({
  id: z.string(),
  name: z.string(),
  seat: z.int().nullable(),
  /** Of its token, which only the device has. */
  hash: z.string(),
  /** It was allowed to draw, and may still have strokes from then to send. */
  hadPen: z.boolean(),
});
/** What the host knows of one device. */
export type Pass = z.infer<typeof passSchema>;

const invitationSchema = z.object({
  campaign: z.string(),
  address: z.string(),
  port: z.int(),
  drawers: penPolicySchema,
  admitted: z.array(passSchema),
});
/** The open table. It is apart from the campaign, so that no file ever carries it. */
export type Invitation = z.infer<typeof invitationSchema>;

/** A damaged one lets nobody in. */
export function selectInvitation(store: Store): Invitation | null {
  return json.pipe(invitationSchema).safeParse(store.sql('SELECT body FROM invitation').pluck().get()).data ?? null;
}

export function saveInvitation(store: Store, invitation: Invitation | null): Result<null> {
  return store.write(() => {
    store.sql('DELETE FROM invitation').run();
    if (invitation) store.sql('INSERT INTO invitation (body) VALUES (?)').run(JSON.stringify(invitation));
    return null;
  });
}

import type { Answers, CallName, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import type { Result } from '../../shared/result.ts';
import type { Work } from '../../shared/work.ts';
import type { Client } from './client.ts';
import type { Services } from './play.ts';
import type { Table } from './table.ts';

/** What all connections share. */
export interface HostContext extends Services {
  tableOf(campaign: string): Result<Table>;
  /** The same, with pauses if it is not in memory. */
  fetching(campaign: string): Work<Result<Table>>;
  /** Lets go of a table whose rows were replaced or deleted. */
  forget(campaign: string): void;
  /** Tells every client, or those that `hears` picks, but never a guest what is not for guests. */
  tell(notice: Notice, hears?: (client: Client) => boolean): void;
}

export type CallContext<Host = HostContext> = Host & { caller: Client };

/** Other connections are answered during a `Work`'s pauses. A promise lets this one's later calls go ahead too. */
export type Handler<P, Answer, Host = HostContext> = (
  params: P,
  context: CallContext<Host>,
) => Result<Answer> | Work<Result<Answer>> | Promise<Result<Answer>>;

export type Handlers<Names extends CallName, Host = HostContext> = {
  [Name in Names]: Handler<Params<Name>, Answers[Name], Host>;
};

export function atTable<P extends { campaign: string }, Answer, Host extends HostContext>(
  handle: (table: Table, params: P, context: CallContext<Host>) => Result<Answer> | Work<Result<Answer>>,
): (params: P, context: CallContext<Host>) => Work<Result<Answer>> {
  return function* (params, context) {
    const table = yield* context.fetching(params.campaign);
    const outcome = table.ok ? handle(table.value, params, context) : table;
    return 'ok' in outcome ? outcome : yield* outcome;
  };
}

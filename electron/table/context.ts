import type { Answers, CallName, Params } from '../../shared/protocol/calls.ts';
import type { Notice } from '../../shared/protocol/notices.ts';
import type { Result } from '../../shared/result.ts';
import type { Client } from './client.ts';
import type { Services } from './play.ts';
import type { Table } from './table.ts';

/** What all connections share. */
export interface HostContext extends Services {
  tableOf(campaign: string): Result<Table>;
  /** Lets go of a table whose rows were replaced or deleted. */
  forget(campaign: string): void;
  /** Tells every client, or those that `hears` picks, but never a guest what is not for guests. */
  tell(notice: Notice, hears?: (client: Client) => boolean): void;
}

export type CallContext<Host = HostContext> = Host & { caller: Client };

/** Only long work gives a promise, so that other calls are answered meanwhile. */
export type Handler<P, Answer, Host = HostContext> = (
  params: P,
  context: CallContext<Host>,
) => Result<Answer> | Promise<Result<Answer>>;

export type Handlers<Names extends CallName, Host = HostContext> = {
  [Name in Names]: Handler<Params<Name>, Answers[Name], Host>;
};

export function atTable<P extends { campaign: string }, Answer, Host extends HostContext>(
  handle: (table: Table, params: P, context: CallContext<Host>) => Result<Answer>,
): Handler<P, Answer, Host> {
  return (params, context) => {
    const table = context.tableOf(params.campaign);
    return table.ok ? handle(table.value, params, context) : table;
  };
}

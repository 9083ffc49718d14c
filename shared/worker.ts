// The one way to call a web worker, a Node thread or a child process.
import { messageOf, type Refusal, type Result, refuse } from './result.ts';

/** The one function that a worker serves. A caller takes its types from it: `openWorker<typeof paint>`. */
type Task = (input: never, report: (progress: unknown) => void) => Promise<Result<unknown>>;
type Reply = { progress: unknown } | { result: Result<unknown> } | { error: string };
type Outcome<T extends Task> = (Awaited<ReturnType<T>> | Refusal) & { isCancelled?: true };
/** A web worker takes over what `moving` names, which is then not copied. */
type CallOptions<T extends Task> = { moving?: Transferable[]; onProgress?: Parameters<T>[1]; signal?: AbortSignal };

/** Either end of a thread or of a child process. A process must end when it is disconnected. */
interface NodePort {
  connected?: boolean;
  disconnect?(): void;
  on(event: string, listener: (first: unknown, second?: unknown) => void): unknown;
  postMessage?(message: unknown): void;
  send?(message: unknown): unknown;
}
type Port = Worker | MessagePort | Window | NodePort;
/** Gives the worker, or a list of it and its helpers, which fail and stop with it. */
type Start = () => Port | [Port, ...Port[]];

export interface WorkerClient<T extends Task> {
  /** Always settles, and never rejects. It cancels a call that is still under way. */
  call(input: Parameters<T>[0], options?: CallOptions<T>): Promise<Outcome<T>>;
  close(): void;
}

function send(port: Port, message: unknown, transfer: Transferable[] = []): void {
  if ('on' in port) (port.postMessage ?? port.send)?.call(port, message);
  else port.postMessage(message, { transfer });
}

function listen(port: Port, listener: (message: unknown) => void): void {
  if ('on' in port) port.on('message', listener);
  else port.onmessage = ({ data }: MessageEvent) => listener(data);
}

function watch(port: Port, fail: (cause: string) => void): void {
  if ('on' in port) {
    for (const event of ['error', 'messageerror']) port.on(event, (error) => fail(messageOf(error)));
    port.on('exit', (code, signal) => fail(`its ${port.send ? 'process' : 'thread'} ended with ${signal ?? code}`));
  } else {
    port.onmessageerror = () => fail('its answer could not be read');
    if ('terminate' in port) port.onerror = ({ message }) => fail(message || 'its worker did not start');
  }
}

/** In the worker: answers each call with `task`. A web worker moves what `transferOf` names, rather than copy it. */
export function serve<Input, Output>(
  port: Port,
  task: (input: Input, report: (progress: unknown) => void) => Promise<Result<Output>>,
  transferOf?: (output: Output) => Transferable[],
): void {
  listen(port, async (input) => {
    try {
      const result = await task(input as Input, (progress) => send(port, { progress }));
      send(port, { result }, result.ok ? transferOf?.(result.value) : []);
    } catch (error) {
      send(port, { error: messageOf(error) });
    }
  });
}

/** Starts it at the first call, and afresh after a failure or a cancellation. `failure` begins a refusal's sentence. */
export function openWorker<T extends Task>(failure: string, start: Start): WorkerClient<T> {
  let ports: Port[] = [];
  let pending: (CallOptions<T> & { resolve(outcome: unknown): void }) | undefined;

  function settle(outcome: Result<unknown>): void {
    pending?.resolve(outcome);
    pending = undefined;
  }

  /** Nothing else interrupts a worker that is busy. */
  function stop(cause: string, flags = {}): void {
    for (const port of ports.splice(0)) {
      if ('terminate' in port) port.terminate();
      else if ('on' in port && port.connected) port.disconnect?.();
    }
    settle({ ...refuse(`${failure}: ${cause.replace(/\.$/, '')}.`), ...flags });
  }
  const close = (): void => stop('it was cancelled', { isCancelled: true });

  function hear(reply: Reply): void {
    if ('error' in reply) stop(reply.error);
    else if ('result' in reply) settle(reply.result);
    else pending?.onProgress?.(reply.progress);
  }

  function connect(): Port {
    const started = start();
    const [main, ...helpers] = Array.isArray(started) ? started : [started];
    ports = [main, ...helpers];
    for (const port of ports) watch(port, (cause) => ports.includes(port) && stop(cause));
    listen(main, (reply) => ports.includes(main) && hear(reply as Reply));
    return main;
  }

  function call(input: unknown, { onProgress, signal, moving }: CallOptions<T> = {}): Promise<Outcome<T>> {
    if (pending) close();
    return new Promise((resolve) => {
      pending = { onProgress, resolve };
      signal?.addEventListener('abort', () => pending?.resolve === resolve && close());
      try {
        if (signal?.aborted) close();
        else send(ports[0] ?? connect(), input, moving);
      } catch (error) {
        stop(messageOf(error));
      }
    });
  }

  return { call, close };
}

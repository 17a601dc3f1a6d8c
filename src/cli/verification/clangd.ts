import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/node';

/** As the protocol counts by default: from 0, in UTF-16 code units, which is how strings are indexed here too. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

interface Diagnostic {
  readonly severity?: number;
  readonly code?: string | number;
  readonly message: string;
  readonly range: { readonly start: Position };
}

/** A file that clangd has compiled. */
export interface Compiled {
  readonly errors: readonly { readonly line: number; readonly message: string }[];
  /** Clang's own dump of the syntax node that starts here; null where there is none. */
  dumpAt(position: Position): Promise<string | null>;
  /** The unified symbol resolution of the name here: a string that tells it from every other symbol. */
  symbolAt(position: Position): Promise<string | null>;
}

interface Compilation {
  readonly program: string;
  /** Holds the compile_commands.json for this file alone. */
  readonly folder: string;
  readonly path: string;
  readonly text: string;
  readonly timeoutSeconds: number;
}

/** clangd crashed, hung or refused a request. */
export class ClangdFailure extends Error {}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const ERROR = 1;
/** Flags of GCC's that clang does not know are left out, and change no type. */
const HARMLESS_ERROR = /^drv_unknown_argument/;

/** Nothing is indexed or cached on disk, and no `.clangd` file may hide an error. */
const FLAGS = ['--background-index=false', '--pch-storage=memory', '--enable-config=false', '--clang-tidy=false'];

/** Compiles one file and hands it to `use`. Each file has a process of its own, so a crash costs no other file. */
export async function withCompiled<Result>(
  compilation: Compilation,
  use: (compiled: Compiled) => Promise<Result>,
): Promise<Result> {
  const { program, folder, timeoutSeconds } = compilation;
  const child = spawn(program, [...FLAGS, `--compile-commands-dir=${folder}`], {
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const timeout = Math.min(Math.ceil(timeoutSeconds * 1000), LONGEST_TIMER_MS);
  const exited = once(child, 'exit', { signal: AbortSignal.timeout(timeout) });
  const stopped = exited.then(
    ([status, signal]) => `clangd crashed (${signal ?? `exit status ${status}`})`,
    (error: Error) => (error.name === 'AbortError' ? `clangd gave no answer in ${timeoutSeconds} s` : error.message),
  );
  const work = compile(connection, compilation).then(use);
  try {
    return await Promise.race([work, stopped.then((cause) => Promise.reject(new ClangdFailure(cause)))]);
  } catch (error) {
    if (error instanceof ClangdFailure) throw error;
    // A broken pipe shows before the exit that explains it.
    throw new ClangdFailure(child.stdin.writable ? `clangd failed: ${Object(error).message}` : await stopped);
  } finally {
    connection.dispose();
    child.kill('SIGKILL');
    // A wrapper script may leave a process behind that holds the pipe open.
    child.stdout.destroy();
    child.stdin.destroy();
  }
}

async function compile(connection: MessageConnection, { path, text }: Compilation): Promise<Compiled> {
  const textDocument = { uri: pathToFileURL(path).href };
  const published = new Promise<readonly Diagnostic[]>((resolve) => {
    connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => resolve(diagnostics));
  });
  connection.listen();
  await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { ...textDocument, languageId: 'cpp', version: 1, text },
  });
  const errors = (await published)
    .filter(({ severity, code }) => severity === ERROR && !HARMLESS_ERROR.test(String(code)))
    .map(({ range, message }) => ({ line: range.start.line + 1, message }));

  return {
    errors,
    async dumpAt(start) {
      const range = { start, end: { ...start, character: start.character + 1 } };
      const node = await connection.sendRequest<{ arcana?: string } | null>('textDocument/ast', {
        textDocument,
        range,
      });
      return node?.arcana ?? null;
    },
    async symbolAt(position) {
      const request = { textDocument, position };
      const symbols = await connection.sendRequest<{ usr?: string }[] | null>('textDocument/symbolInfo', request);
      return symbols?.[0]?.usr ?? null;
    },
  };
}

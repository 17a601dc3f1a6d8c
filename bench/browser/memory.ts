import type { CDPSession, Page } from '@playwright/test';

interface HeapUsage {
  readonly usedSize: number;
  /** The DOM and the rest of the browser's collected objects. */
  readonly embedderHeapUsedSize: number;
  /** Array buffers, and strings that are kept outside the heap. */
  readonly backingStorageSize: number;
}

const total = (usage: HeapUsage) => usage.usedSize + usage.embedderHeapUsedSize + usage.backingStorageSize;

/** The bytes that a page and its workers hold after garbage collection. Blobs are held by the browser, and left out. */
export async function memoryOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const workers: string[] = [];
  session.on('Target.attachedToTarget', ({ sessionId }) => workers.push(sessionId));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  if (workers.length !== page.workers().length) throw new Error('A worker’s memory is out of reach.');

  await session.send('HeapProfiler.collectGarbage');
  let bytes = total(await session.send('Runtime.getHeapUsage'));
  for (const worker of workers) {
    await askWorker(session, worker, 'HeapProfiler.collectGarbage');
    bytes += total(await askWorker<HeapUsage>(session, worker, 'Runtime.getHeapUsage'));
  }
  return bytes;
}

let lastRequest = 0;

/** Playwright opens no session on a worker, so the page's session passes the message on. */
function askWorker<Result>(session: CDPSession, sessionId: string, method: string): Promise<Result> {
  const id = ++lastRequest;
  return new Promise((resolve, reject) => {
    session.on('Target.receivedMessageFromTarget', ({ message }) => {
      const { id: answered, result, error } = JSON.parse(message);
      if (answered !== id) return;
      if (error) reject(new Error(error.message));
      else resolve(result);
    });
    session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) }).catch(reject);
  });
}

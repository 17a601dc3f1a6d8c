import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { onTestFinished } from 'vitest';

/** Serves on a loopback port, by default a free one, until the test ends, and returns the origin. */
export async function mockServer(respond: RequestListener, port = 0): Promise<string> {
  const server = createServer(respond).listen(port, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

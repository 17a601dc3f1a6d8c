import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { DEFAULT_LIFETIME_IN_DAYS, LIFETIMES_IN_DAYS, type StoreInfo } from '../review/store-api';
import { rateLimit } from './guards';
import type { Links } from './links';

export interface Limits {
  readonly linkBytes: number;
  readonly totalBytes: number;
  /** For each client. */
  readonly writesPerMinute: number;
}

/** A link is opened more often than it is made. */
const READS_PER_WRITE = 10;
const MAX_DAYS = Math.max(...LIFETIMES_IN_DAYS);

export function linkRoutes(links: Links, limits: Limits, proxy: URL | null): Hono {
  const limitWrites = rateLimit(limits.writesPerMinute, proxy);
  const limitReads = rateLimit(limits.writesPerMinute * READS_PER_WRITE, proxy);
  const limitSize = bodyLimit({
    maxSize: limits.linkBytes,
    onError: () => {
      const message = `The store takes ${limits.linkBytes.toLocaleString('en')} bytes a link. Share a review file.`;
      throw new HTTPException(413, { message });
    },
  });

  return new Hono()
    .get('/', (context) => context.json({ maxBytes: limits.linkBytes } satisfies StoreInfo))
    .post('/', limitWrites, limitSize, async (context) => {
      const days = Number(context.req.query('days') ?? DEFAULT_LIFETIME_IN_DAYS);
      if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) {
        throw new HTTPException(400, { message: `A link lasts a whole number of days, from 1 to ${MAX_DAYS}.` });
      }
      const sealed = new Uint8Array(await context.req.arrayBuffer());
      if (sealed.length === 0) throw new HTTPException(400, { message: 'The upload is empty.' });
      return context.json(await links.create(sealed, days), 201);
    })
    .get('/:id', limitReads, async (context) => {
      const sealed = await links.read(context.req.param('id'));
      return context.body(sealed, 200, { 'Content-Type': 'application/octet-stream' });
    })
    .delete('/:id', limitWrites, async (context) => {
      await links.delete(context.req.param('id'), context.req.header('Delete-Token') ?? '');
      return context.body(null, 204);
    });
}
